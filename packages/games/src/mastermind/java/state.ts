import { fail, pass, type Verdict } from '@gamemark/referee';
import { type Argument, formatValue, type JavaCall, Trial } from '@gamemark/referee/java';
import type { JavaClass, Member } from '@gamemark/runner/class-files';
import {
  isRandomGenerator,
  isStatic,
  isWholeNumber,
  membersOf,
  nameOf,
  signatureOf,
  simpleName,
} from '@gamemark/runner/class-files';
import type { Rows } from './rows.ts';

export function testOneArray(subject: JavaClass): Verdict {
  const fields = membersOf(subject, 'field');
  const state = fields.filter((field) => !isStatic(field) && !isRandomGenerator(field) && !isConstant(field));
  if (state.length === 1 && state[0]?.type === 'int[]') return pass('Its only state is an int array.');
  const name = simpleName(subject.name);
  const shared = fields.find(({ type }) => type === 'int[]');
  if (state.length === 0 && shared)
    return fail(`"${signatureOf(shared)}" is static, so every ${name} shares the same pegs.`);
  const found = state.map((field) => `"${signatureOf(field)}"`).join(', ') || 'none';
  return fail(`${name} should have one instance field, an int array. It has ${found}.`);
}

/** Calls every method with made-up arguments, and looks at the rows before and after. */
export async function testNoMutators(rows: Rows): Promise<Verdict> {
  const { field, inspection, palette } = rows;
  const passed = pass('No method changes a row.');
  if (!field) return passed;
  const methods = rows.methods.filter((method) => !onlyHelpsConstruct(rows, method));
  const attempts = methods.flatMap((method) =>
    [0, 1, 2, 3].map((variant) => {
      const trial = new Trial();
      const own = rows.randomCode().with(1, palette.first + (variant % 2));
      const other = variant < 2 ? rows.changed(own, 0) : rows.randomCode();
      const receiver = isStatic(method) ? null : rows.make(trial, own);
      const values = method.parameters.map((type): Argument => {
        if (type === rows.subject.name || type === 'java.lang.Object') return rows.make(trial, other);
        if (type === 'int[]') return other;
        if (type === 'java.lang.String') return other.join(' ');
        if (type === 'java.util.Random') return { instanceOf: type };
        if (type === 'boolean') return variant % 2 === 0;
        return isWholeNumber(type) ? 1 : null;
      });
      const setUp = [...trial.steps];
      const made = setUp.filter(({ member }) => member.kind === 'constructor');
      const before = made.map((row) => trial.call(field, row));
      const call = trial.call(method, receiver, ...values);
      return { trial, setUp, call, before, after: made.map((row) => trial.call(field, row)) };
    }),
  );
  await inspection.probe.run(attempts.map(({ trial }) => trial));

  const shown = (step: JavaCall | undefined): string => formatValue(step?.value);
  for (const { setUp, call, before, after } of attempts) {
    const index = after.findIndex((step, at) => step.wasRun && shown(step) !== shown(before[at]));
    const changed = after[index];
    if (!changed) continue;
    return inspection.fail({
      message: `${nameOf(call.member)} changes a row.`,
      hint: 'A method assigns to the array of a row. Work on a copy, or make a new row.',
      steps: [...setUp, call, changed],
      note: `should still be ${shown(before[index])}`,
    });
  }
  return passed;
}

/** Whether it is named and typed like a constant; that it should be final is another requirement's business. */
function isConstant({ name, type, modifiers }: Member): boolean {
  return (
    /^num_?(holes|colou?rs)$/i.test(name) ||
    (!type.endsWith('[]') && modifiers.includes('final') && !/[a-z]/.test(name))
  );
}

function onlyHelpsConstruct(rows: Rows, method: Member, seen: readonly Member[] = []): boolean {
  const callers = rows.inspection.codebase.callersOf(method);
  return (
    !method.modifiers.includes('public') &&
    callers.length > 0 &&
    callers.every(
      (caller) =>
        caller.kind === 'constructor' ||
        (isStatic(caller) && caller.type === rows.subject.name && caller.owner === rows.subject.name) ||
        (!seen.includes(caller) && onlyHelpsConstruct(rows, caller, [...seen, method])),
    )
  );
}
