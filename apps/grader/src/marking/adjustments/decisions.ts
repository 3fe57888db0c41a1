import { groupBy } from '@gamemark/engine';
import type { Adjustment } from './read-adjustments.ts';

/** What all the adjustment files together say about one hand-in. */
export interface Decisions {
  /** By field. */
  numbers: Map<string, number>;
  comments: string[];
  /** Which of several versions to grade. */
  chosenFile?: string;
  isExcused: boolean;
  isReleased: boolean;
  /** Cells that disagree, by field. None of them is applied. */
  conflicts: Adjustment[][];
  /** Made for an earlier hand-in, and not settled for this one. */
  outdated: Adjustment[];
}

/** Sorts out one student's adjustments. `correctedFrom` is the hand-in of which this one is a corrected copy. */
export function decide(
  adjustments: readonly Adjustment[],
  handIn: string,
  correctedFrom?: string,
): Decisions {
  const isOwn = (cell: Adjustment): boolean => cell.field === 'excused' || cell.handIn === handIn;
  const hasOwnDays = adjustments.some((cell) => cell.field === 'days late' && isOwn(cell));
  const isCurrent = (cell: Adjustment): boolean =>
    isOwn(cell) || (cell.field === 'days late' && !hasOwnDays && cell.handIn === correctedFrom);
  const byField = groupBy(adjustments.filter(isCurrent), ({ field }) => field);
  const numbers = new Map<string, number>();
  const conflicts: Adjustment[][] = [];
  let chosenFile: string | undefined;
  for (const [field, cells] of byField) {
    const value = cells[0]?.value;
    if (typeof value !== 'number' && field !== 'graded file') continue;
    if (cells.some((cell) => cell.value !== value)) conflicts.push(cells);
    else if (typeof value === 'number') numbers.set(field, value);
    else chosenFile = String(value);
  }
  return {
    numbers,
    chosenFile,
    comments: [...new Set(byField.get('comment')?.map(({ value }) => String(value)))],
    isExcused: byField.has('excused'),
    isReleased: byField.has('release'),
    conflicts,
    outdated: adjustments.filter(({ field }) => !byField.has(field)),
  };
}
