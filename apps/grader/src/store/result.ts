import type { Group, TranscriptLine, Verdict } from '@gamemark/referee';
import type { LanguageId } from '@gamemark/runner/program';

export interface CheckResult extends Verdict {
  id: string;
  group: Group;
  title: string;
  score: number;
  maxScore: number;
}

/** A rubric item that a person marks. */
export interface ManualResult {
  id: string;
  title: string;
  /** Null until it is marked. */
  score: number | null;
  maxScore: number;
}

/** A change by the instructor or the late policy. Feedback shows every one. */
export interface AppliedAdjustment {
  kind: 'override' | 'late' | 'release' | 'excusal' | 'comment';
  /** A whole sentence for the student, or the instructor's comment. */
  text: string;
  /** What it added to the score; negative for a deduction. */
  points: number;
}

export interface Result {
  schema: 1;
  assignment: string;
  id: string;
  /** As the LMS gives it. */
  name?: string;
  status: 'graded' | 'review' | 'error';
  /** The checks, the manual items and the adjustments together. */
  score: number;
  maxScore: number;
  language?: LanguageId;
  /** The file that was started. */
  entry?: string;
  /** Where the hand-in holds several versions of the program, the score of each before adjustments. */
  versions?: { entry: string; score: number; maxScore: number }[];
  /** The seed that play went by, and whether it decided all of the program's draws. */
  seed?: number;
  repeatable?: boolean;
  /** Why the status is `review` or `error`; the same words for the same cause. */
  reasons: string[];
  notes: string[];
  checks: CheckResult[];
  transcript?: TranscriptLine[];
  manual?: ManualResult[];
  adjustments?: AppliedAdjustment[];
  /** An excused student gets no grade, whatever the status. */
  excused?: boolean;
  /** In the gradebook with no hand-in, and listed because of an override. */
  missing?: boolean;
  /** Handed in late, whether or not that cost anything. */
  late?: boolean;
  /** A short code for these very files, which ties an override to them. */
  handIn?: string;
}

/** Whether the score is final, and so fit for a gradebook. */
export function hasGrade({ status, excused }: Result): boolean {
  return status === 'graded' && !excused;
}

/** A titled list in a report, such as the students who handed in nothing. */
export interface Notice {
  title: string;
  items: readonly string[];
}
