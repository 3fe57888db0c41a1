import { stringify } from 'csv-stringify/sync';
import type { Report } from '../bench/report.ts';

/** A row for each strategy, with a column for each bar of its histogram. */
export function renderCsv({ game, results }: Report): string {
  const counted = game === 'hangman' ? 'misses' : 'guesses';
  const counts = Object.keys(
    Object.assign({}, ...results.map((result) => result.missHistogram ?? result.histogram)),
  );
  const rows = results.map((result) => ({
    strategy: result.strategy,
    effort: result.effort,
    games: result.games,
    wins: result.wins,
    winRate: result.winRate,
    winRateLow: result.winRateInterval[0],
    winRateHigh: result.winRateInterval[1],
    totalGuesses: result.totalGuesses,
    meanGuesses: result.meanGuesses,
    meanGuessesLow: result.meanGuessesInterval[0],
    meanGuessesHigh: result.meanGuessesInterval[1],
    maxGuesses: result.maxGuesses,
    ...(game === 'hangman' && {
      totalMisses: result.totalMisses,
      meanMisses: result.meanMisses,
      maxMisses: result.maxMisses,
    }),
    seconds: result.seconds,
    hardest: result.hardest.map(({ secret }) => secret).join('; '),
    ...Object.fromEntries(
      counts.map((count) => [
        `${counted}${count}`,
        (result.missHistogram ?? result.histogram)[Number(count)] ?? 0,
      ]),
    ),
  }));
  return stringify(rows, { header: true, escape_formulas: true });
}
