import { type Code, countShared, type Score, scoreGuess } from '@gamemark/engine/mastermind';
import { isWholeNumber, type Member } from '@gamemark/runner/class-files';
import type { Rows } from './rows.ts';
import { type Attempt, type Example, isFlawless, likeliest, tryMethods } from './search.ts';

export type Count = keyof Score;
export type Pair = readonly [secret: Code, guess: Code];
export type Scored = Example & { pair: Pair };

export interface Counters extends Record<Count, Member | undefined> {
  /** Methods that return the perfect and the good count added together. */
  totals: Member[];
  /** Whether every method that might be one could be called. */
  isComplete: boolean;
}

const SEARCH_PAIRS = 12;
const NAMES: Record<Count, RegExp> = {
  perfect: /perf|exact|black|bull/i,
  good: /good|white|partial|misplace|cow|near|close|wrong/i,
};

/** Finds the two counting methods by what they return or, where none is right, the likeliest attempts at them. */
export async function findCounters(rows: Rows): Promise<Counters> {
  const { codebase } = rows.inspection;
  const methods = rows.methods.filter(
    (method) =>
      isWholeNumber(method.type) &&
      method.name !== 'compareTo' &&
      rows.takesOnlyRowsAndNumbers(method) &&
      [2, 3].includes(rows.countRows(method)) &&
      rows.countNumbers(method) <= 1,
  );
  const pairs = tellingPairs(rows);
  const tried = await tryMethods(rows, methods, (method) =>
    pairs.map((pair) => scoreWith(rows, method, pair, 'perfect')),
  );
  const against = (right: (pair: Pair) => number): Attempt[] =>
    tried.map((each) => ({
      ...each,
      wrong: each.examples.filter(({ step, pair }) => step.value !== right(pair)),
    }));
  const flawless = (attempts: Attempt[]): Member[] => attempts.filter(isFlawless).map(({ method }) => method);
  const asPerfect = tried.filter(({ method }) => rows.countNumbers(method) === 0);
  const asGood = against((pair) => scoreGuess(...pair).good);
  const totals = flawless(against((pair) => countShared(...pair)));

  const couldBe = (count: Count, { method, examples, wrong }: Attempt): boolean => {
    if (NAMES[count].test(method.name)) return true;
    if (Object.values(NAMES).some((name) => name.test(method.name)) || totals.includes(method)) return false;
    const callers = codebase.callersOf(method);
    const isHelper = callers.length > 0 && callers.every((caller) => methods.includes(caller));
    return !isHelper && (codebase.isPlayed(method) || wrong.length < (examples.length * 2) / 3);
  };
  const choose = (count: Count, attempts: Attempt[], taken: (Member | undefined)[]): Member | undefined => {
    const right = flawless(attempts);
    const rest = attempts.filter((each) => !taken.includes(each.method) && couldBe(count, each));
    return right.find((each) => codebase.isPlayed(each)) ?? right[0] ?? likeliest(rest, NAMES[count])?.method;
  };
  const perfect = choose('perfect', asPerfect, flawless(asGood));
  const good = choose('good', asGood, [perfect, ...flawless(asPerfect)]);
  return { perfect, good, totals, isComplete: tried.length === methods.length };
}

/** A method that takes a number is given the right perfect count. */
export function scoreWith(rows: Rows, method: Member, pair: Pair, count: Count): Scored {
  const right = scoreGuess(...pair);
  const isRight = (value: unknown): boolean => value === right[count];
  return { ...rows.try(method, pair, right.perfect), pair, isRight, expected: String(right[count]) };
}

/** Unrelated guesses, shuffles, near misses, guesses made of the secret's own colours, and of one of them. */
export function mixedPairs(rows: Rows, count: number): Pair[] {
  const { random } = rows.inspection;
  const guesses: ((secret: Code) => Code)[] = [
    () => rows.randomCode(),
    (secret) => random.shuffle(secret),
    (secret) => rows.changed(secret, random.below(rows.holes)),
    () => rows.randomCode(),
    (secret) => secret.map(() => random.pick(secret)),
    (secret) => secret.map(() => secret[0] ?? 0),
  ];
  // Counts often go wrong only when many pegs share a colour, as few random secrets do.
  const richInRepeats = (): Code => {
    const [common = 0] = rows.randomCode();
    return rows.randomCode().map((color) => (random.below(4) === 0 ? color : common));
  };
  return Array.from({ length: count }, (_, index) => {
    const secret = index % 5 === 4 ? richInRepeats() : rows.randomCode();
    return [secret, guesses[index % guesses.length]?.(secret) ?? secret];
  });
}

/** Mostly pairs whose perfect, good and total counts all differ. */
function tellingPairs(rows: Rows): Pair[] {
  const telling = mixedPairs(rows, SEARCH_PAIRS * 10).filter((pair) => {
    const { perfect, good } = scoreGuess(...pair);
    return perfect > 0 && good > 0 && perfect !== good;
  });
  const code = rows.randomCode();
  return [...telling.slice(0, SEARCH_PAIRS - 4), ...mixedPairs(rows, 3), [code, code]];
}
