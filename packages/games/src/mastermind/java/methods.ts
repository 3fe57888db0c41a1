import { type Code, sameCode } from '@gamemark/engine/mastermind';
import { fail, pass, type Verdict } from '@gamemark/referee';
import {
  asNumbers,
  asText,
  describeCall,
  formatValue,
  markedUnder,
  notCalled,
  Trial,
} from '@gamemark/referee/java';
import type { Member } from '@gamemark/runner/class-files';
import { isStatic, isWholeNumber, nameOf, simpleName, takes } from '@gamemark/runner/class-files';
import type { Rows } from './rows.ts';
import { type Attempt, type Example, faultIn, isFlawless, likeliest, tryMethods } from './search.ts';

/** The counting methods that were found faulty, with the logic check that each is charged to. */
type Faulty = ReadonlyMap<Member, string>;

export async function testColorInHole(rows: Rows, faulty: Faulty): Promise<Verdict> {
  const methods = oneRowMethods(rows, 1).filter(({ type }) => isWholeNumber(type));
  const codes = sampleCodes(rows, 3);
  const numberedFrom = (base: number): Promise<Attempt[]> =>
    tryMethods(rows, methods, (method) =>
      codes.flatMap((code) =>
        code.map((color, hole) => ({
          ...rows.try(method, [code], hole + base),
          isRight: (value: unknown) => value === color,
          expected: String(color),
        })),
      ),
    );
  const attempts = await numberedFrom(0);
  if (!attempts.some(isFlawless)) attempts.push(...(await numberedFrom(1)));
  const job = { does: 'the colour in one hole', name: /^(get|peg|hole|at)|at$/i };
  return judgeSearch(rows, methods, attempts, job, faulty);
}

export async function testColorCounts(rows: Rows, faulty: Faulty): Promise<Verdict> {
  const { first, count } = rows.palette;
  const methods = oneRowMethods(rows, 0).filter(({ type }) => type === 'int[]');
  const codes = sampleCodes(rows, count + 4);
  const all = await tryMethods(rows, methods, (method) =>
    codes.map((code) => {
      const counts = rows.countColors(code);
      const fits = (value: unknown, from: number): boolean => {
        const given = asNumbers(value)?.slice(from) ?? [];
        return given.length >= count && given.every((each, color) => each === (counts[color] ?? 0));
      };
      const isRight = (value: unknown): boolean => fits(value, 0) || fits(value, first);
      return { ...rows.try(method, [code]), code, isRight, expected: formatValue(counts) };
    }),
  );
  const getters = all
    .filter(({ examples }) => examples.every(({ step, code }) => sameCode(asNumbers(step.value) ?? [], code)))
    .map(({ method }) => method);
  const others = methods.filter((method) => !getters.includes(method));
  const attempts = all.filter(({ method }) => others.includes(method));
  const job = { does: 'an int array with the count of each colour', name: /count|freq|tally|hist/i };
  return judgeSearch(rows, others, attempts, job, faulty);
}

/** Any format will do, if equal rows read the same and different rows do not. */
export async function testRowText(rows: Rows): Promise<Verdict> {
  const method = rows.methods.find((each) => each.name === 'toString' && takes(each));
  if (!method) return fail(`${simpleName(rows.subject.name)} has no toString().`);
  const attempts = equalityPairs(rows).map(([one, other]) => {
    const trial = new Trial();
    const [first, second] = [rows.call(trial, method, [one]), rows.call(trial, method, [other])];
    return { trial, first, second, isSame: sameCode(one, other) };
  });
  await rows.inspection.probe.run(attempts.map(({ trial }) => trial));
  if (!attempts[0]?.first.wasRun) return notCalled(nameOf(method));
  for (const { trial, first, second, isSame } of attempts) {
    const failed = [first, second].find(({ hasFailed }) => hasFailed);
    if (!failed && (!second.wasRun || (asText(first.value) === asText(second.value)) === isSame)) continue;
    const wrong = isSame ? "does not show the row's colours" : 'gives the same text for different rows';
    return rows.inspection.fail({
      message: describeCall(failed ?? second, wrong),
      hint:
        isSame && !failed
          ? "An array's own toString() shows its address. Use a loop or Arrays.toString."
          : undefined,
      steps: trial.steps.slice(0, trial.steps.indexOf(failed ?? second) + 1),
    });
  }
  return pass('toString() shows every peg.');
}

export async function testRowEquality(rows: Rows): Promise<Verdict> {
  const { inspection } = rows;
  const methods = rows.methods.filter(
    (each) => each.name === 'equals' && rows.takesOnlyRowsAndNumbers(each) && rows.countRows(each) === 2,
  );
  if (methods.length === 0) return fail(`${simpleName(rows.subject.name)} has no equals method.`);
  const pairs = equalityPairs(rows);
  const attempts = await tryMethods(rows, methods, (method) =>
    pairs.map((pair): Example => {
      const isSame = sameCode(...pair);
      return { ...rows.try(method, pair), isRight: (value) => value === isSame, expected: String(isSame) };
    }),
  );
  const played = attempts.filter(({ method }) => inspection.codebase.isPlayed(method));
  const judged = played.length > 0 ? played : attempts;
  if (judged.some(isFlawless)) return pass('It tells equal rows from different ones.');
  const [wrong] = judged[0]?.wrong ?? [];
  if (!wrong) return notCalled('equals');

  const reached = inspection.codebase.reach([wrong.step.member]);
  const usesCount = reached.some((member) => isWholeNumber(member.type) && rows.countRows(member) >= 2);
  if (usesCount && inspection.hasCharged('perfect-count')) return markedUnder('perfect-count');
  const isSame = wrong.expected === 'true';
  const fault = faultIn(
    wrong,
    describeCall(wrong.step, isSame ? 'says that equal rows differ' : 'says that different rows are equal'),
    isSame && !wrong.step.hasFailed
      ? 'Arrays are compared with == or equals(), which ignore their contents.'
      : undefined,
  );
  return played.length > 0 ? inspection.charge('win', fault) : inspection.fail(fault);
}

function judgeSearch(
  { inspection, subject }: Rows,
  methods: readonly Member[],
  attempts: readonly Attempt[],
  job: { does: string; name: RegExp },
  faulty: Faulty,
): Verdict {
  const right = attempts.find(isFlawless);
  if (right) return pass(`${nameOf(right.method)} returns ${job.does}.`);
  if (methods.some((method) => !attempts.some((each) => each.method === method)))
    return notCalled('every method');
  const nearest = likeliest(attempts, job.name);
  const [wrong] = nearest?.wrong ?? [];
  const lack = `${simpleName(subject.name)} has no method that returns ${job.does}.`;
  if (!nearest || !wrong) return fail(lack);
  const isMeant = job.name.test(nearest.method.name) || nearest.wrong.length < nearest.examples.length / 2;
  for (const [counter, logicId] of faulty) {
    if (isMeant && inspection.codebase.reach([counter]).includes(nearest.method)) return markedUnder(logicId);
  }
  const message = isMeant
    ? describeCall(wrong.step, `does not return ${job.does}`)
    : `${lack} The nearest is shown.`;
  return inspection.fail(faultIn(wrong, message));
}

/** Methods that work on one row, be it their receiver or a parameter, and take so many numbers. */
function oneRowMethods(rows: Rows, numbers: number): Member[] {
  return rows.methods.filter((method) => {
    const count = rows.countRows(method);
    const isOnOneRow = count === 1 || (count === 2 && !isStatic(method));
    return isOnOneRow && rows.takesOnlyRowsAndNumbers(method) && rows.countNumbers(method) === numbers;
  });
}

/** First runs of colours, so that each colour is met in each hole, then random rows with repeats. */
function sampleCodes(rows: Rows, count: number): Code[] {
  const { first, count: colors } = rows.palette;
  return Array.from({ length: count }, (_, index) =>
    index < Math.min(colors, count - 1)
      ? Array.from({ length: rows.holes }, (_, hole) => first + ((index + hole + 1) % colors))
      : rows.randomCode().with(0, first).with(-1, first),
  );
}

/** A row with itself, with a change in each hole, and with two pegs swapped. */
function equalityPairs(rows: Rows): [Code, Code][] {
  const { first } = rows.palette;
  const code = rows
    .randomCode()
    .with(0, first)
    .with(1, first + 1);
  const others = [
    code,
    ...code.map((_, hole) => rows.changed(code, hole)),
    code.with(0, first + 1).with(1, first),
  ];
  return others.map((other) => [code, other]);
}
