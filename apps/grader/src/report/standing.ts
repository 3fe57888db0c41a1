import type { ManualResult, Result } from '../score/result.ts';
import { outlineOf } from './outline.ts';
import { count, plainLine } from './plain-text.ts';

export type Standing = Result['status'] | 'excused';

export const STANDINGS: Record<Standing, string> = {
  graded: 'Graded',
  review: 'Held for review',
  error: 'Gamemark failed',
  excused: 'Excused',
};

export function standingOf({ status, excused }: Result): Standing {
  return excused ? 'excused' : status;
}

export function needsAttention({ status, excused }: Result): boolean {
  return status !== 'graded' && !excused;
}

export function nameOf({ name, id }: Result): string {
  return plainLine(name || id);
}

/** Neither an excusal nor our own failure is ever shown as a score. */
export function showsScore({ status, excused }: Result): boolean {
  return status !== 'error' && !excused;
}

export function scoreOf(result: Result): string {
  return showsScore(result) ? `${result.score}/${result.maxScore}` : '–';
}

/** For a row of a class list: why the submission is held, or else which checks it failed. */
export function gistOf(result: Result): string {
  const faults = outlineOf(result).problems.map(({ check }) => check.id);
  return plainLine((result.reasons[0] ?? faults.join(', ')).replace(/\s+/g, ' '));
}

/** What a student is told beside the checks, in lists that every format shows. */
export function remarksOf({
  notes,
  manual = [],
  adjustments = [],
}: Result): { title: string; items: string[] }[] {
  const changes = adjustments.map(({ text, points }) =>
    points === 0 ? text : `${text} (${points > 0 ? '+' : '-'}${count(Math.abs(points), 'point')})`,
  );
  return [
    { title: 'Marked by your instructor', items: manual.map(manualSentence) },
    { title: 'Adjustments and comments', items: changes },
    { title: 'Notes (these cost no points)', items: notes },
  ];
}

function manualSentence({ title, score, maxScore }: ManualResult): string {
  return `${title}: ${score === null ? `not marked yet (${count(maxScore, 'point')})` : `${score}/${maxScore}`}`;
}
