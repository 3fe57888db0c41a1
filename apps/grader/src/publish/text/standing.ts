import { count, plainLine, plainText } from '@gamemark/terminal/safe-text';
import type { ManualResult, Notice, Result } from '../../store/result.ts';
import { outlineOf } from './outline.ts';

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

/** Empty when no file ran. */
export function entrySentence({ entry }: Result): string {
  return entry ? `Graded file: ${plainLine(entry)}` : '';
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

export function reasonsOf({ status, reasons }: Result): Notice {
  return { title: STANDINGS[status], items: reasons.map((reason) => plainText(reason)) };
}

/** What a student is told beside the checks. What an instructor wrote is never cut short. */
export function remarksOf({ notes, manual = [], adjustments = [] }: Result): Notice[] {
  const changes = adjustments.map(({ text, points }) =>
    points === 0 ? text : `${text} (${points > 0 ? '+' : '-'}${count(Math.abs(points), 'point')})`,
  );
  return [
    { title: 'Marked by your instructor', items: manual.map(manualSentence).map(plainLine) },
    { title: 'Adjustments and comments', items: changes.map((text) => plainText(text, Infinity)) },
    { title: 'Notes (these cost no points)', items: notes.map((note) => plainText(note)) },
  ];
}

function manualSentence({ title, score, maxScore }: ManualResult): string {
  return `${title}: ${score === null ? `not marked yet (${count(maxScore, 'point')})` : `${score}/${maxScore}`}`;
}
