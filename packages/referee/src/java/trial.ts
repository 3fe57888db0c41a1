import { isStatic, type Member } from '@gamemark/runner/class-files';

export type LetterCase = 'as-written' | 'lower' | 'upper';

/** A number is an `int`, an array an `int[]`, and a step stands for its result. */
export type Argument =
  | null
  | number
  | boolean
  | string
  | readonly number[]
  | JavaCall
  | { char: string }
  | { chars: string }
  /** A letter of the string that a step returned; `index` wraps round. */
  | { letterOf: JavaCall; index: number; letterCase: LetterCase }
  /** A new object from the class's constructor without arguments. */
  | { instanceOf: string };

export type Outcome = { printed: string } & (
  | /** Text for a `char` or a `char[]`, an array for a collection, and null for any other object. */
  { kind: 'returned'; value: unknown }
  | { kind: 'threw'; exception: string; message: string | null; frames: Frame[] }
  /** `not-run` is no fault of the member's: an earlier step failed, or time ran out. */
  | { kind: 'exited' | 'endless' | 'stalled' | 'read-input' | 'not-run' }
);

export type Frame = readonly [className: string, file: string | null, line: number];

/** One call, or one reading or setting of a field. */
export class JavaCall {
  /** Filled in by the probe, one for each time that the trial is run. */
  readonly outcomes: Outcome[] = [];

  constructor(
    readonly member: Member,
    readonly receiver: JavaCall | null,
    readonly values: readonly Argument[],
  ) {}

  get outcome(): Outcome {
    return this.outcomes[0] ?? { kind: 'not-run', printed: '' };
  }

  /** `undefined` unless it returned. */
  get value(): unknown {
    return resultOf(this.outcome);
  }

  get wasRun(): boolean {
    return this.outcome.kind !== 'not-run';
  }

  /** The first time, if any, that it was run and did not return. */
  get failure(): Outcome | undefined {
    return this.outcomes.find(({ kind }) => kind !== 'returned' && kind !== 'not-run');
  }

  get hasFailed(): boolean {
    return this.failure !== undefined;
  }
}

/** Steps that share objects. Trials share none, so the next can run in a new JVM if this one ends it. */
export class Trial {
  readonly steps: JavaCall[] = [];

  constructor(readonly times = 1) {}

  /** Calls a constructor or a method, or reads a field; a field with a value is set. */
  call(member: Member, receiver: JavaCall | null, ...values: Argument[]): JavaCall {
    const step = new JavaCall(member, isStatic(member) ? null : receiver, values);
    this.steps.push(step);
    return step;
  }
}

export function resultOf(outcome: Outcome): unknown {
  return outcome.kind === 'returned' ? outcome.value : undefined;
}

/** Whether the call was given up, as it computed (`endless`) or slept (`stalled`) too long. */
export function hasHung({ kind }: Outcome): boolean {
  return kind === 'endless' || kind === 'stalled';
}

export function asNumbers(value: unknown): number[] | undefined {
  return Array.isArray(value) && value.every(Number.isInteger) ? value : undefined;
}

export function asText(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}
