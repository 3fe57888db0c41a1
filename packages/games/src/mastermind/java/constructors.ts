import type { Code } from '@gamemark/engine/mastermind';
import { fail, pass, skipped, type Verdict } from '@gamemark/referee';
import {
  asNumbers,
  describeCall,
  describeFailure,
  formatValue,
  type JavaCall,
  notCalled,
  resultOf,
  Trial,
} from '@gamemark/referee/java';
import type { Member } from '@gamemark/runner/class-files';
import { CONSTRUCTOR, isStatic, membersOf, nameOf, simpleName } from '@gamemark/runner/class-files';
import { holds, type Rows } from './rows.ts';

const DRAWS = 200;
/** Tests use no more colours than this, however many a class claims. */
const MOST_COLORS = 30;
const ACCIDENTS = /(IndexOutOfBounds|NullPointer|NegativeArraySize|Arithmetic)Exception$|Error$/;

/** Also learns the class's colours and where it keeps its pegs, which every later test needs. */
export async function testRandomRow(rows: Rows): Promise<Verdict> {
  const { inspection, randomConstructor, subject } = rows;
  const { codebase, evidence, probe } = inspection;
  const constant = membersOf(subject, 'field').find(({ name }) => /^num_?(of_?)?colou?rs$/i.test(name));
  const reading = new Trial();
  const needsRow = constant && !isStatic(constant) && randomConstructor;
  const colors = constant && reading.call(constant, needsRow ? reading.call(randomConstructor, null) : null);
  const holesField = membersOf(subject, 'field').find(
    (field) => /^num_?holes$/i.test(field.name) && isStatic(field),
  );
  const declaredHoles = holesField && reading.call(holesField, null);
  const drawing = new Trial(DRAWS);
  const row = randomConstructor && drawing.call(randomConstructor, null);
  const lists = row ? rows.pegLists.map((field) => drawing.call(field, row)) : [];
  // Two requests, so that a slow static initialiser does not use up the time for the draws.
  await probe.run([reading]);
  await probe.run([drawing]);
  if (typeof colors?.value === 'number' && colors.value >= 2) {
    evidence.colors = colors.value;
    rows.palette = { first: 0, count: Math.min(MOST_COLORS, colors.value) };
  }
  if (!row) return fail(`${simpleName(subject.name)} has no constructor without arguments.`);
  if (!row.wasRun) return notCalled(nameOf(row.member));

  const holes = adoptHoles(rows, row, lists[0], declaredHoles?.value);
  const codesIn = ({ outcomes }: JavaCall): Code[] =>
    outcomes.map((outcome) => asNumbers(resultOf(outcome)) ?? []).filter(({ length }) => length === holes);
  const pegs = lists.find((step) => codesIn(step).length > 0);
  const codes = pegs ? codesIn(pegs) : [];
  rows.field = pegs?.member;
  rows.drawsRows = row.failure === undefined;
  const isPlayed = codebase.isPlayed(row.member);

  const crash = row.failure;
  if (crash) {
    const fault = {
      message: `${nameOf(row.member)} ${describeFailure(crash)}.`,
      steps: [row],
      outcome: crash,
    };
    if (!isPlayed || crash.kind === 'read-input') return inspection.fail(fault);
    inspection.charge('runs', fault);
    return skipped('runs');
  }
  if (lists[0] && !pegs) {
    const message = describeCall(row, `does not make a row of ${holes} pegs`);
    return inspection.fail({ message, steps: [row, lists[0]], note: `should hold ${holes} colours` });
  }
  const isAlwaysSame = pegs && codes.length > 1 && codes.every((code) => holds(pegs, code));
  if (isAlwaysSame && drawsElsewhere(rows, row.member)) {
    const message = describeCall(row, 'makes the same row every time, and leaves the drawing to other code');
    return inspection.fail({ message, steps: [row, pegs], note: 'should be random' });
  }
  if (pegs) reportDraws(rows, row.member, codes);
  return pass('It makes a full row.');
}

export async function testRowFromArray(rows: Rows): Promise<Verdict> {
  const { inspection, arrayConstructor, holes, subject } = rows;
  if (!arrayConstructor)
    return fail(`${simpleName(subject.name)} has no constructor that takes an int array.`);
  const { first, count } = rows.palette;
  const attempt = (length: number) => {
    const code = Array.from({ length }, (_, hole) => first + 1 + (hole % (count - 1)));
    const trial = new Trial();
    const row = trial.call(arrayConstructor, null, code);
    return { trial, code, row, lists: rows.pegLists.map((field) => trial.call(field, row)) };
  };
  const right = attempt(holes);
  const wrong = [attempt(holes - 1), attempt(holes + 1)];
  await inspection.probe.run([right, ...wrong].map(({ trial }) => trial));
  if (!right.row.wasRun) return notCalled(nameOf(arrayConstructor));

  // A class may store colours from 0 that are given from 1.
  const { firstColor } = inspection.assignment.notation;
  const shifted = right.code.map((color) => color - firstColor);
  const kept = right.lists.find((step) => holds(step, right.code) || holds(step, shifted));
  rows.field = kept?.member ?? rows.field ?? right.lists[0]?.member;
  rows.keepsArray = !right.row.hasFailed && (kept !== undefined || right.lists.length === 0);
  const pegsOf = ({ lists }: typeof right): JavaCall[] => lists.filter(({ member }) => member === rows.field);

  if (!rows.keepsArray) {
    const message = describeCall(right.row, 'does not keep the colours that it is given');
    const steps = right.row.hasFailed ? [right.row] : [right.row, ...pegsOf(right)];
    const fault = { message, steps, note: `the row should be ${formatValue(right.code)}` };
    if (!inspection.codebase.isPlayed(arrayConstructor)) return inspection.fail(fault);
    if (!right.row.hasFailed) return inspection.charge('perfect-count', fault);
    inspection.charge('runs', fault);
    return skipped('runs');
  }

  for (const each of wrong) {
    const { row, code } = each;
    const [pegs] = pegsOf(each);
    if (!row.wasRun) return notCalled(nameOf(arrayConstructor));
    const isMended = !pegs || asNumbers(pegs.value)?.length === holes;
    if (row.hasFailed ? isRefused(rows, row) : isMended || wordsOf(row) !== wordsOf(right.row)) continue;
    const size = code.length < holes ? 'short' : 'long';
    return inspection.fail({
      message: `Given an array that is too ${size}, ${describeCall(row, 'silently makes a row of the wrong size')}`,
      hint: "The constructor does not check the array's length. Refuse such an array, or pad or trim it.",
      steps: row.hasFailed || !pegs ? [row] : [row, pegs],
      note: row.hasFailed ? undefined : `should hold ${holes} colours`,
    });
  }
  return pass('It keeps the colours, and handles an array that is too short or too long.');
}

/**
 * A class whose rows have as many holes as it declares is tested on that board, and the wrong number costs once.
 * A declared number that its rows do not have is noted for the requirement that asks for it.
 */
function adoptHoles(rows: Rows, row: JavaCall, pegs: JavaCall | undefined, declared: unknown): number {
  const { inspection, holes } = rows;
  if (typeof declared !== 'number' || declared === holes) return holes;
  const what = `NUMHOLES is ${declared}, but a row should have ${holes} holes.`;
  if (!pegs || asNumbers(pegs.value)?.length !== declared || declared < 2) {
    inspection.evidence.wrongConstant = { name: 'NUMHOLES', message: what };
    return holes;
  }
  inspection.charge('random-secret', {
    message: what,
    steps: [row, pegs],
    note: `should hold ${holes} colours`,
  });
  rows.holes = declared;
  return declared;
}

/** Whether it exited, or threw an exception that the student wrote or that says an argument is wrong. */
function isRefused({ inspection }: Rows, { member, outcome }: JavaCall): boolean {
  if (outcome.kind !== 'threw') return outcome.kind === 'exited' || outcome.kind === 'read-input';
  const isWritten = inspection.codebase
    .callsFrom([member])
    .some(({ owner, name }) => name === CONSTRUCTOR && owner === outcome.exception);
  return isWritten || !ACCIDENTS.test(outcome.exception);
}

/** What a call printed, less its numbers: a debug line is no message about the size. */
function wordsOf({ outcome }: JavaCall): string {
  return outcome.printed.replace(/@\w+|\P{L}/gu, '');
}

/** Whether the game's secret may be random although this constructor is not. */
function drawsElsewhere({ inspection: { codebase } }: Rows, randomConstructor: Member): boolean {
  const draws = (roots: readonly Member[]): boolean =>
    codebase.callsFrom(roots).some(({ owner, name }) => name !== CONSTRUCTOR && /random/i.test(owner + name));
  return !draws([randomConstructor]) && draws(codebase.mains());
}

function reportDraws(rows: Rows, randomConstructor: Member, codes: readonly Code[]): void {
  const { evidence, assignment } = rows.inspection;
  const drawn = codes.flat();
  const [lowest, highest] = [Math.min(...drawn), Math.max(...drawn)];
  const isFromOne = lowest === 1 && (assignment.notation.firstColor === 1 || highest === evidence.colors);
  const first = isFromOne ? 1 : 0;
  const count = evidence.colors ?? Math.max(rows.palette.count, highest - first + 1);
  const shift = Math.min(first, assignment.notation.firstColor);
  // A class that wrongly draws from 1 may count from 0 or from 1. Tests keep to the colours that both have.
  rows.palette = { first, count: Math.min(MOST_COLORS, count) - (first - shift) };
  if (rows.inspection.codebase.readsClock(randomConstructor) || rows.holes !== assignment.rules.holes) return;
  evidence.drawnCodes = codes.map((code) => code.map((color) => color - shift));
}
