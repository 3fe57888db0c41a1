import { fail, pass, type Verdict } from '../checks/verdict.ts';
import type { GameRecord } from '../play/game-record.ts';
import type { Unseen } from './common-judges.ts';
import { excerpt, launchOf } from './excerpt.ts';

/** The chance that fair, independent draws fail any expectation of one check. */
const FALSE_ALARM = 1e-6;
export const FALSE_ALARM_NOTE = 'Fair draws would do this less than once in a million gradings.';

export interface Draw<T> {
  value: T;
  game: GameRecord;
}

/** Something that fair draws show sooner or later. */
export interface Expectation {
  isMet: boolean;
  /** At least this likely on each trial. */
  chance: number;
  trials: number;
  /** What it is that has to turn up. Variety is essential; coverage can go unchecked. */
  kind: 'launches-vary' | 'replays-vary' | 'coverage';
  failure(): Verdict;
}

export interface DrawStatus {
  failure?: Verdict;
  /** Neither met yet, nor overdue. */
  pending: Expectation[];
}

/** Each expectation fails at one fixed number of trials, so looking after every draw adds no risk. */
export function statusOf(expectations: readonly Expectation[]): DrawStatus {
  // Half of the bound is for the draws of play, and half for those of a Java class.
  const bound = FALSE_ALARM / 2 / expectations.length;
  const unmet = expectations.filter(({ isMet }) => !isMet);
  const overdue = unmet.find(({ chance, trials }) => (1 - chance) ** trials <= bound);
  return overdue ? { failure: overdue.failure(), pending: [] } : { pending: unmet };
}

/** Coverage is judged only once the secrets vary, so that a fixed secret is reported as fixed. */
export function statusOfDraws(variety: readonly Expectation[], coverage: readonly Expectation[]): DrawStatus {
  const isVaried = variety.every(({ isMet }) => isMet);
  return statusOf([...variety, ...coverage.map((each) => (isVaried ? each : { ...each, trials: 0 }))]);
}

/** Play and a Java class can each fail the draws. Where play shows too little, the class can pass them. */
export function judgeDraws(
  things: string,
  { failure, pending }: DrawStatus,
  count: number,
  ofClass: { failure?: Verdict; values: readonly unknown[] },
): Verdict | Unseen {
  const isVaried = pending.every(({ kind }) => kind === 'coverage');
  const seen = isVaried ? count : new Set(ofClass.values.map(String)).size;
  return (
    failure ?? ofClass.failure ?? (seen > 1 ? pass(`${seen} ${things} varied as fair draws do.`) : undefined)
  );
}

/**
 * Leaves out each draw that repeats one from the same second, as a program seeded from a real clock
 * does that only because we play so fast. What remains is no less likely to show anything new.
 */
export function withoutClockRepeats<T>(draws: readonly Draw<T>[], hasRealClock: boolean): Draw<T>[] {
  if (!hasRealClock) return [...draws];
  const kept: Draw<T>[] = [];
  for (const draw of draws) {
    const { replays, drawnBetween } = draw.game;
    const sources = [kept.at(-1), kept.findLast(({ game }) => game.replays === replays)];
    const isClockRepeat = sources.some(
      (source) =>
        source &&
        String(source.value) === String(draw.value) &&
        secondOf(source.game.drawnBetween[1]) >= secondOf(drawnBetween[0]),
    );
    if (!isClockRepeat) kept.push(draw);
  }
  return kept;
}

/**
 * The first secret differs between launches, and a secret differs from the one before it in its launch.
 * `chance` is that of two fair draws differing.
 */
export function expectVariety<T>(
  all: readonly Draw<T>[],
  options: { chance: number; hasRealClock: boolean; noun: string; show(value: T): string },
): Expectation[] {
  const { chance, hasRealClock, noun, show } = options;
  const explain = (message: string, hint: string, shown: Draw<T>[]): Verdict =>
    fail(`${message} ${FALSE_ALARM_NOTE}`, {
      hint,
      evidence: {
        launch: shown[0] && launchOf(shown[0].game),
        transcript: shown.slice(0, 2).flatMap(({ game }) => excerpt(game, game.turns.slice(-1))),
        reproduce: `Print the ${noun} at the start of each game, and compare a few games in one run and in several.`,
      },
    });
  const differ = (one: Draw<T>, other: Draw<T>): boolean => String(one.value) !== String(other.value);
  const firsts = withoutClockRepeats(
    all.filter(({ game }) => game.replays === 0),
    hasRealClock,
  );
  // A launch that is made again draws the same again, so each place in a launch counts once.
  const byPlace = new Map(all.map((draw) => [`${draw.game.launch} ${draw.game.replays}`, draw]));
  const pairs = [...byPlace.values()].flatMap((draw) => {
    const previous = byPlace.get(`${draw.game.launch} ${draw.game.replays - 1}`);
    return previous ? [{ previous, draw }] : [];
  });
  const timely = pairs.filter(
    ({ previous, draw }) =>
      !hasRealClock || secondOf(previous.game.drawnBetween[1]) < secondOf(draw.game.drawnBetween[0]),
  );
  const launches: Expectation = {
    kind: 'launches-vary',
    isMet: firsts.some((draw) => differ(draw, firsts[0] as Draw<T>)),
    chance,
    trials: Math.max(0, firsts.length - 1),
    failure: () =>
      explain(
        `All ${firsts.length} times that the program was started, the ${noun} was ${show((firsts[0] as Draw<T>).value)}.`,
        `The ${noun} is fixed, or the random generator always starts from the same seed.`,
        firsts,
      ),
  };
  const replays: Expectation = {
    kind: 'replays-vary',
    isMet: pairs.length === 0 || pairs.some(({ previous, draw }) => differ(previous, draw)),
    chance,
    trials: timely.length,
    failure: () =>
      explain(
        `All ${pairs.length} times that we played again, the ${noun} was the same as in the game before.`,
        `The ${noun} is drawn once, outside the loop that repeats games.`,
        pairs.slice(0, 1).flatMap(({ previous, draw }) => [previous, draw]),
      ),
  };
  return [launches, replays];
}

function secondOf(milliseconds: number): number {
  return Math.floor(milliseconds / 1000);
}
