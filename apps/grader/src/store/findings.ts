import type { TranscriptLine, Verdicts } from '@gamemark/referee';
import type { LanguageId } from '@gamemark/runner/program';

/** What a job found, without points. Fit for JSON. */
export interface Findings {
  language?: LanguageId;
  /** The file that was started, and whether another could have been. */
  entry?: string;
  hasOtherEntries?: boolean;
  /** The findings for each other version of the program that the hand-in holds. */
  otherVersions?: Findings[];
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
  /** An error, a missing package or an unconfirmed time-out may not recur, so these findings must not be reused. */
  isTransient: boolean;
}

/** The findings of a job that we could not grade. */
export function failedWith(cause: unknown): Findings {
  const error = cause instanceof Error ? cause.message : String(cause);
  return { verdicts: {}, holds: [], notes: [], error, isTransient: true };
}

export type Remarks = Partial<Pick<Findings, 'holds' | 'notes'>>;

/** Adds holds and notes to the findings of every version. */
export function withRemarks(findings: Findings, remarksOn: (version: Findings) => Remarks): Findings {
  const { holds = [], notes = [] } = remarksOn(findings);
  return {
    ...findings,
    holds: [...holds, ...findings.holds],
    notes: [...findings.notes, ...notes],
    otherVersions: findings.otherVersions?.map((version) => withRemarks(version, remarksOn)),
  };
}
