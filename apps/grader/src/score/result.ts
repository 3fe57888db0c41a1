import type { Group, LanguageId } from '@gamemark/assignments';
import type { TranscriptLine, Verdict } from '../judge/verdict.ts';

export interface CheckResult extends Verdict {
  id: string;
  group: Group;
  title: string;
  score: number;
  maxScore: number;
}

export interface Result {
  schema: 1;
  assignment: string;
  id: string;
  status: 'graded' | 'review' | 'error';
  score: number;
  maxScore: number;
  language?: LanguageId;
  /** Why the status is `review` or `error`; the same words for the same cause. */
  reasons: string[];
  notes: string[];
  checks: CheckResult[];
  transcript?: TranscriptLine[];
}
