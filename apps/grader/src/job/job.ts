import type { Assignment, LanguageId } from '@gamemark/assignments';
import type { HandIn } from '../intake/submission.ts';
import type { TranscriptLine, Verdicts } from '../judge/verdict.ts';

/** Plain data, so that it can be hashed, saved or sent to another machine. */
export interface Job extends HandIn {
  assignment: Assignment;
  seed: number;
  /** Drives this command in place of building the files. */
  command?: { text: string; folder: string };
}

/** What a job found, without points. Fit for JSON. */
export interface Findings {
  language?: LanguageId;
  verdicts: Verdicts;
  /** Why a person must look, apart from undecided checks. */
  holds: string[];
  /** Advice and remarks that cost nothing. */
  notes: string[];
  /** The start of one game, as a taste of the program. */
  transcript?: TranscriptLine[];
  /** The seed that play went by, and whether it decided all of the program's draws. Missing if nothing was played. */
  seed?: number;
  isRepeatable?: boolean;
  /** A failure of ours. */
  error?: string;
  /** An error, or a time-out that a replay did not reach, may not recur, so these findings must not be reused. */
  isTransient: boolean;
}

/** The findings of a job that we could not grade. */
export function failedWith(cause: unknown): Findings {
  const error = cause instanceof Error ? cause.message : String(cause);
  return { verdicts: {}, holds: [], notes: [], error, isTransient: true };
}
