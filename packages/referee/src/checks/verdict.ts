import type { SourceLocation } from '@gamemark/runner/program';

export type CheckStatus = 'pass' | 'fail' | 'skipped' | 'not-applicable' | 'undecided' | 'error';

export interface TranscriptLine {
  /** A `gap` says what was left out; a `call` is a call of the student's Java method. */
  kind: 'typed' | 'printed' | 'call' | 'gap';
  /** The student's own text: escape it wherever it is shown. */
  text: string;
  /** Shown beside the line, such as "should be 1". */
  note?: string;
}

export interface Evidence {
  transcript?: TranscriptLine[];
  /** A line as it should read, and as it did, for reports to mark the difference. */
  wording?: { expected: string; actual: string };
  location?: SourceLocation;
  /** A compiler's own message. */
  output?: string;
  /** How to see the fault by hand. */
  reproduce?: string;
  /** The launch that showed the fault, and which of its games did. Only where launches can be repeated. */
  launch?: { number: number; game: number };
  /** What to type to play that launch. */
  command?: string;
}

export interface Verdict {
  status: CheckStatus;
  message: string;
  /** The likely cause. The same for the same fault, so that a class's faults can be counted. */
  hint?: string;
  evidence?: Evidence;
  /** The program crashed or hung. Scoring reads this, and leaves it out of the result. */
  isBreak?: boolean;
  /** For a skipped check, the id of the check that blocks it. */
  blockedBy?: string;
}

/** By check id. */
export type Verdicts = Record<string, Verdict>;

export function pass(message: string): Verdict {
  return { status: 'pass', message };
}

export function fail(message: string, details: Pick<Verdict, 'hint' | 'evidence' | 'isBreak'> = {}): Verdict {
  return { status: 'fail', message, ...details };
}

/** The student's own fault, found by the check `blocker`, kept us from seeing this. */
export function skipped(blocker: string): Verdict {
  return {
    status: 'skipped',
    message: `Could not be checked until "${blocker}" passes.`,
    blockedBy: blocker,
  };
}

export function notApplicable(message: string): Verdict {
  return { status: 'not-applicable', message };
}

export function undecided(message: string, evidence?: Evidence): Verdict {
  return { status: 'undecided', message, evidence };
}

export function isAllRight(verdicts: Verdicts): boolean {
  return Object.values(verdicts).every(({ status }) => status === 'pass' || status === 'not-applicable');
}
