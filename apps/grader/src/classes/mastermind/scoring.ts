import { type Code, countShared, type Score, scoreGuess } from '@gamemark/engine';
import { fail, pass, type Verdict } from '../../judge/verdict.ts';
import { describeCall } from '../faults.ts';
import { notCalled } from '../inspection.ts';
import { isWholeNumber, type Member, nameOf, simpleName } from '../java-class.ts';
import { Trial } from '../trial.ts';
import type { Rows } from './rows.ts';
import { type Attempt, type Example, faultIn, isFlawless, likeliest, tryMethods } from './search.ts';

/** Pairs on which every likely method is tried, and then those on which the chosen two are. */
const PAIRS = { search: 12, test: 300 };
const NAMES = {
  perfect: /perf|exact|black|bull/i,
  good: /good|white|partial|misplace|cow|near|close|wrong/i,
};

type Count = keyof Score;
type Pair = readonly [secret: Code, guess: Code];
type Scored = Example & { pair: Pair };

/** The verdicts on the two methods, and those found faulty with the logic check that they are charged to. */
export interface Scoring {
  verdicts: Record<`${Count}-count`, Verdict>;
  faulty: Map<Member, string>;
}

/** Finds the two counting methods by what they return. A wrong count is a fault of logic, not of structure. */
export async function testScoring(rows: Rows): Promise<Scoring> {
  const { inspection } = rows;
  const { codebase } = inspection;
  const methods = rows.methods.filter(
    (method) =>
      isWholeNumber(method.type) &&
      method.name !== 'compareTo' &&
      rows.takesOnlyRowsAndNumbers(method) &&
      rows.countRows(method) >= 2 &&
      rows.countRows(method) <= 3 &&
      rows.countNumbers(method) <= 1,
  );
  const searched = tellingPairs(rows, PAIRS.search);
  const found = await tryMethods(rows, methods, (method) =>
    searched.map((pair) => score(rows, method, pair, 'perfect')),
  );
  const judged = (right: (pair: Pair) => number): Attempt<Scored>[] =>
    found.map((attempt) => ({
      ...attempt,
      wrong: attempt.examples.filter(({ step, pair }) => step.value !== right(pair)),
    }));
  const asPerfect = found.filter(({ method }) => rows.countNumbers(method) === 0);
  const asGood = judged((pair) => scoreGuess(...pair).good);
  const totals = judged((pair) => countShared(...pair))
    .filter(isFlawless)
    .map(({ method }) => method);
  const isHelper = (method: Member): boolean => {
    const callers = codebase.callersOf(method);
    return callers.length > 0 && callers.every((caller) => methods.includes(caller));
  };
  const choose = (count: Count, attempts: Attempt<Scored>[], taken: readonly (Member | undefined)[]) => {
    const right = attempts.filter(isFlawless).map(({ method }) => method);
    const rival = NAMES[count === 'good' ? 'perfect' : 'good'];
    const rest = attempts.filter(
      ({ method }) =>
        !taken.includes(method) &&
        (NAMES[count].test(method.name) ||
          (!rival.test(method.name) && !totals.includes(method) && !isHelper(method))),
    );
    return (
      right.find((method) => codebase.isPlayed(method)) ?? right[0] ?? likeliest(rest, NAMES[count])?.method
    );
  };
  const flawless = (attempts: Attempt[]): Member[] => attempts.filter(isFlawless).map(({ method }) => method);
  const perfect = choose('perfect', asPerfect, flawless(asGood));
  const good = choose('good', asGood, [perfect, ...flawless(asPerfect)]);

  const pairs = [...searched, ...mixedPairs(rows, PAIRS.test)];
  const chosen = [perfect, good].filter((method) => method !== undefined);
  const tested = await tryMethods(rows, chosen, (method) =>
    pairs.map((pair) => score(rows, method, pair, method === perfect ? 'perfect' : 'good')),
  );
  const [perfects, goods] = [perfect, good].map((each) => tested.find(({ method }) => method === each));
  const faulty = new Map<Member, string>();

  const judge = (count: Count, method: Member | undefined, attempt: Attempt<Scored> | undefined): Verdict => {
    const id = `${count}-count`;
    if (!method) {
      if (found.length < methods.length) return notCalled('every method');
      return fail(
        `${simpleName(rows.subject.name)} has no method that takes a guess and returns its ${count} count.`,
      );
    }
    if (!attempt) return notCalled(nameOf(method));
    const [wrong] = attempt.wrong;
    if (!wrong) {
      inspection.credit(id, `${nameOf(method)} counted ${attempt.examples.length} guesses correctly.`);
      return pass(`${nameOf(method)} counts them.`);
    }
    faulty.set(method, id);
    const message = describeCall(wrong.step, `gives the wrong ${count} count`);
    return inspection.charge(id, faultIn(wrong, message));
  };

  const perfectVerdict = judge('perfect', perfect, perfects);
  if (goods && perfects) goods.wrong = goods.wrong.filter((example) => !followsFrom(perfects, example));
  const goodVerdict =
    goods && goods.wrong.length > 0 && (await mayBeRightInPlay(rows, goods, perfect, totals))
      ? pass(
          `${nameOf(goods.method)} counts them with help from its caller, so play decides whether it is right.`,
        )
      : judge('good', good, goods);
  return { verdicts: { 'perfect-count': perfectVerdict, 'good-count': goodVerdict }, faulty };
}

function score(rows: Rows, method: Member, pair: Pair, count: Count): Scored {
  const right = scoreGuess(...pair);
  const isRight = (value: unknown): boolean => value === right[count];
  return { ...rows.try(method, pair, right.perfect), pair, isRight, expected: String(right[count]) };
}

/** Whether a good count is wrong only because the student's wrong perfect count is taken from the total. */
function followsFrom({ wrong }: Attempt<Scored>, { pair, step }: Scored): boolean {
  const perfect = wrong.find((example) => example.pair === pair)?.step;
  return (
    perfect !== undefined &&
    (step.hasFailed ? perfect.hasFailed : Number(perfect.value) + Number(step.value) === countShared(...pair))
  );
}

/** Whether the game can make it right: by subtracting, or by counting the perfect pegs first. */
async function mayBeRightInPlay(
  rows: Rows,
  { method, wrong }: Attempt<Scored>,
  perfect: Member | undefined,
  totals: readonly Member[],
): Promise<boolean> {
  if (!rows.inspection.codebase.isPlayed(method)) return false;
  if (totals.includes(method)) return true;
  if (!perfect) return false;
  const [again] = await tryMethods(rows, [method], () =>
    wrong.slice(0, PAIRS.search).map((example): Example => {
      const trial = new Trial();
      const first = rows.call(trial, perfect, example.pair);
      const codes = first.values.filter((value) => typeof value !== 'number');
      const values = method.parameters.map((type) => (isWholeNumber(type) ? first : (codes.shift() ?? null)));
      return { ...example, trial, step: trial.call(method, first.receiver, ...values) };
    }),
  );
  return again !== undefined && isFlawless(again);
}

/** Mostly pairs whose perfect, good and total counts all differ. */
function tellingPairs(rows: Rows, count: number): Pair[] {
  const telling = mixedPairs(rows, count * 20).filter((pair) => {
    const { perfect, good } = scoreGuess(...pair);
    return perfect > 0 && good > 0 && perfect !== good;
  });
  const code = rows.randomCode();
  return [...telling.slice(0, count - 4), ...mixedPairs(rows, 3), [code, code]];
}

/** In turn: an unrelated guess, a shuffle, a near miss, one made of the secret's own colours, and one colour. */
function mixedPairs(rows: Rows, count: number): Pair[] {
  const { random } = rows.inspection;
  const guesses: ((secret: Code) => Code)[] = [
    () => rows.randomCode(),
    (secret) => random.shuffle(secret),
    (secret) => rows.changed(secret, random.below(rows.holes)),
    () => rows.randomCode(),
    (secret) => secret.map(() => random.pick(secret)),
    (secret) => secret.map(() => secret[0] ?? 0),
  ];
  return Array.from({ length: count }, (_, index) => {
    const secret = rows.randomCode();
    return [secret, guesses[index % guesses.length]?.(secret) ?? secret];
  });
}
