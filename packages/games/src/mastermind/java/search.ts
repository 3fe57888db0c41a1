import type { Fault, JavaCall, Trial } from '@gamemark/referee/java';
import type { Member } from '@gamemark/runner/class-files';
import type { Rows } from './rows.ts';

/** One call, and the result that would be right. */
export interface Example {
  trial: Trial;
  step: JavaCall;
  isRight(value: unknown): boolean;
  /** Completes "should be …". */
  expected: string;
}

export interface Attempt<Kind extends Example = Example> {
  method: Member;
  /** Those that were run. */
  examples: Kind[];
  wrong: Kind[];
}

/** Tries each method on its examples. One that was never run is left out. */
export async function tryMethods<Kind extends Example>(
  { inspection }: Rows,
  methods: readonly Member[],
  examplesFor: (method: Member) => Kind[],
): Promise<Attempt<Kind>[]> {
  const planned = methods.map((method) => ({ method, all: examplesFor(method) }));
  await inspection.probe.run([...new Set(planned.flatMap(({ all }) => all.map(({ trial }) => trial)))]);
  return planned.flatMap(({ method, all }) => {
    const examples = all.filter(({ step }) => step.wasRun);
    const wrong = examples.filter(({ step, isRight }) => !isRight(step.value));
    return examples.length > 0 ? [{ method, examples, wrong }] : [];
  });
}

export function isFlawless({ wrong }: Attempt): boolean {
  return wrong.length === 0;
}

/** The attempt most likely meant for a job: by its name, and then by how often it is right. */
export function likeliest<Kind extends Attempt>(attempts: readonly Kind[], name: RegExp): Kind | undefined {
  const rank = ({ method, examples, wrong }: Attempt): number =>
    (name.test(method.name) ? 1 : 0) - wrong.length / examples.length;
  return attempts.toSorted((one, other) => rank(other) - rank(one))[0];
}

export function faultIn({ trial, step, expected }: Example, message: string, hint?: string): Fault {
  const isSetUp = ({ member }: JavaCall): boolean => member.kind !== 'method';
  const steps = [...trial.steps.slice(0, trial.steps.indexOf(step)).filter(isSetUp), step];
  return { message, hint, steps, note: `should be ${expected}` };
}
