import { type Code, countShared, scoreGuess } from '@gamemark/engine/mastermind';
import { fail, pass, type Verdict } from '@gamemark/referee';
import { describeCall, markedUnder, notCalled, Trial } from '@gamemark/referee/java';
import { isWholeNumber, type Member, nameOf, simpleName } from '@gamemark/runner/class-files';
import { explainScores, type FaultyScorer } from '../referee/faulty-scorers.ts';
import type { Count, Counters, Pair, Scored } from './counters.ts';
import { findCounters, mixedPairs, scoreWith } from './counters.ts';
import type { Rows } from './rows.ts';
import { type Attempt, faultIn, isFlawless, tryMethods } from './search.ts';

const PAIRS = 120;
const RETRIES = 12;

export interface Scoring {
  verdicts: Record<`${Count}-count`, Verdict>;
  /** The counting methods that are wrong, each with the logic check where that costs. */
  faulty: Map<Member, string>;
}

/** A missing method is a fault of structure, and a wrong count one of logic. */
export async function testScoring(rows: Rows): Promise<Scoring> {
  const { inspection } = rows;
  const counters = await findCounters(rows);
  const pairs = mixedPairs(rows, PAIRS);
  const chosen = [counters.perfect, counters.good].filter((method) => method !== undefined);
  const tested = await tryMethods(rows, chosen, (method) =>
    pairs.map((pair) => scoreWith(rows, method, pair, method === counters.perfect ? 'perfect' : 'good')),
  );
  const [perfects, goods] = [counters.perfect, counters.good].map((each) =>
    tested.find(({ method }) => method === each),
  );
  const cause = tested.every(isFlawless) ? undefined : explain(pairs, perfects, goods);
  const faulty = new Map<Member, string>();

  const judge = async (count: Count, attempt: Attempt<Scored> | undefined): Promise<Verdict> => {
    const id = `${count}-count`;
    const method = counters[count];
    if (!method && counters.isComplete) {
      const name = simpleName(rows.subject.name);
      return fail(`${name} has no method that takes a guess and returns its ${count} count.`);
    }
    if (!method || !attempt) return notCalled(`a method for the ${count} count`);
    const [wrong] = attempt.wrong.filter((example) => count === 'perfect' || !followsFrom(perfects, example));
    if (!wrong) {
      inspection.credit(id, `${nameOf(method)} counts correctly, over ${attempt.examples.length} guesses.`);
      return pass(`${nameOf(method)} counts them.`);
    }
    if (count === 'good' && cause?.blames === 'perfect-count') return markedUnder(cause.blames);
    const isPlayed = inspection.codebase.isPlayed(method);
    if (isPlayed && count === 'good' && (await isRightWithHelp(rows, attempt, counters)))
      return pass(`${nameOf(method)} counts them with its caller's help, so play shows whether it is right.`);
    faulty.set(method, id);
    // A crash may come from a call that the game never makes, and one that it does make shows in play.
    if (isPlayed && attempt.wrong.every(({ step }) => step.hasFailed)) return markedUnder('runs');
    const shown =
      attempt.wrong.find(({ step }) => isPlayed && wrong.step.hasFailed && !step.hasFailed) ?? wrong;
    const message = describeCall(shown.step, `gives the wrong ${count} count`);
    return inspection.charge(id, faultIn(shown, message, cause?.blames === id ? cause.cause : undefined));
  };
  const verdicts = {
    'perfect-count': await judge('perfect', perfects),
    'good-count': await judge('good', goods),
  };
  return { verdicts, faulty };
}

/** Either row may be the one that the student takes for the secret. */
function explain(
  pairs: readonly Pair[],
  ...counts: (Attempt<Scored> | undefined)[]
): FaultyScorer | undefined {
  const [perfects, goods] = counts.map(
    (each) => new Map(each?.wrong.map(({ pair, step }) => [pair, Number(step.value)])),
  );
  const answers = pairs.map((pair) => {
    const { perfect, good } = scoreGuess(...pair);
    const score = { perfect: perfects?.get(pair) ?? perfect, good: goods?.get(pair) ?? good };
    return { secret: pair[0], guess: pair[1], score };
  });
  return (
    explainScores(answers) ??
    explainScores(answers.map(({ secret, guess, score }) => ({ secret: guess, guess: secret, score })))
  );
}

/** Whether a good count is wrong only because the student's wrong perfect count is taken from the total. */
function followsFrom(perfects: Attempt<Scored> | undefined, { pair, step }: Scored): boolean {
  const perfect = perfects?.wrong.find((example) => example.pair === pair)?.step;
  if (!perfect) return false;
  return step.hasFailed
    ? perfect.hasFailed
    : Number(perfect.value) + Number(step.value) === countShared(...pair);
}

/** Whether the game can make it right: by subtracting, by passing colour counts, or by counting perfect pegs first. */
async function isRightWithHelp(
  rows: Rows,
  { method, wrong }: Attempt<Scored>,
  { perfect, totals }: Counters,
): Promise<boolean> {
  if (totals.includes(method)) return true;
  const retried = wrong.slice(0, RETRIES);
  const byCounts = await tryMethods(rows, method.parameters.includes('int[]') ? [method] : [], () =>
    retried.map((example) => {
      const trial = new Trial();
      const asArray = (code: Code): Code => rows.countColors(code);
      const step = rows.call(trial, method, example.pair, scoreGuess(...example.pair).perfect, asArray);
      return { ...example, trial, step };
    }),
  );
  if (byCounts.some(isFlawless)) return true;
  if (!perfect) return false;
  const afterPerfect = await tryMethods(rows, [method], () =>
    retried.map((example) => {
      const trial = new Trial();
      const first = rows.call(trial, perfect, example.pair);
      const codes = [...first.values];
      const values = method.parameters.map((type) => (isWholeNumber(type) ? first : (codes.shift() ?? null)));
      return { ...example, trial, step: trial.call(method, first.receiver, ...values) };
    }),
  );
  return afterPerfect.some(isFlawless);
}
