import { guessesIn, isWin, missesIn, type Outcome } from '../strategy/outcome.ts';
import type { Benchmark } from './benchmark.ts';
import type { HardSecret, Result } from './report.ts';
import { spreadOf, winInterval } from './statistics.ts';

const HARDEST_SHOWN = 5;

export function summarize(
  benchmark: Benchmark,
  secrets: Int32Array,
  outcomes: Int32Array,
  exact: boolean,
): Omit<Result, 'strategy' | 'seconds'> {
  const guessCounts: number[] = [];
  const missCounts: number[] = [];
  let wins = 0;
  for (const ended of outcomes) {
    guessCounts[guessesIn(ended)] = (guessCounts[guessesIn(ended)] ?? 0) + 1;
    missCounts[missesIn(ended)] = (missCounts[missesIn(ended)] ?? 0) + 1;
    if (isWin(ended)) wins++;
  }
  const guesses = spreadOf(guessCounts, exact);
  const misses = spreadOf(missCounts, exact);
  return {
    games: outcomes.length,
    exact,
    wins,
    winRate: wins / outcomes.length,
    winRateInterval: winInterval(wins, outcomes.length, exact),
    totalGuesses: guesses.total,
    meanGuesses: guesses.mean,
    meanGuessesInterval: guesses.interval,
    maxGuesses: guesses.max,
    histogram: guesses.histogram,
    ...(benchmark.game === 'hangman' && {
      totalMisses: misses.total,
      meanMisses: misses.mean,
      meanMissesInterval: misses.interval,
      maxMisses: misses.max,
      missHistogram: misses.histogram,
    }),
    hardest: hardestOf(benchmark, secrets, outcomes),
  };
}

function hardestOf({ game, nameOf }: Benchmark, secrets: Int32Array, outcomes: Int32Array): HardSecret[] {
  let hardest: { secret: number; ended: Outcome; difficulty: number }[] = [];
  let bar = -Infinity;
  outcomes.forEach((ended, index) => {
    // Among words that took as many misses, the hardest gave the fewest hits.
    const difficulty =
      game === 'hangman'
        ? 1000 * missesIn(ended) - guessesIn(ended)
        : guessesIn(ended) - Number(isWin(ended)) / 2;
    if (difficulty <= bar) return;
    const secret = secrets[index] as number;
    if (hardest.some((other) => other.secret === secret && other.difficulty >= difficulty)) return;
    hardest = [...hardest.filter((other) => other.secret !== secret), { secret, ended, difficulty }]
      .sort((one, other) => other.difficulty - one.difficulty)
      .slice(0, HARDEST_SHOWN);
    bar = hardest[HARDEST_SHOWN - 1]?.difficulty ?? -Infinity;
  });
  return hardest.map(({ secret, ended }) => ({
    secret: nameOf(secret),
    won: isWin(ended),
    guesses: guessesIn(ended),
    ...(game === 'hangman' && { misses: missesIn(ended) }),
  }));
}
