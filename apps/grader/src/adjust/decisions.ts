import { groupBy } from '@gamemark/engine';
import { digestOf } from '../store/digest.ts';
import type { Adjustment } from './read-adjustments.ts';

/** What all the adjustment files together say about one hand-in. */
export interface Decisions {
  /** By field. */
  numbers: Map<string, number>;
  comments: string[];
  isExcused: boolean;
  isReleased: boolean;
  /** Cells that disagree, by field. None of them is applied. */
  conflicts: Adjustment[][];
  /** Made for an earlier hand-in, and not settled for this one. */
  outdated: Adjustment[];
}

/** The hand-in that was current when a cell without a code was first read, by the cell's digest. */
export type Ties = Record<string, string>;

/** Sorts out one student's adjustments. Adds to `ties`. */
export function decide(adjustments: readonly Adjustment[], handIn: string, ties: Ties): Decisions {
  const isCurrent = ({ id, field, value, handIn: stated }: Adjustment): boolean => {
    if (field === 'excused') return true;
    if (stated) return stated === handIn;
    const key = digestOf(id, field, String(value));
    ties[key] ??= handIn;
    return ties[key] === handIn;
  };
  const byField = groupBy(adjustments.filter(isCurrent), ({ field }) => field);
  const numbers = new Map<string, number>();
  const conflicts: Adjustment[][] = [];
  for (const [field, cells] of byField) {
    const value = cells[0]?.value;
    if (typeof value !== 'number') continue;
    if (cells.every((cell) => cell.value === value)) numbers.set(field, value);
    else conflicts.push(cells);
  }
  return {
    numbers,
    comments: [...new Set(byField.get('comment')?.map(({ value }) => String(value)))],
    isExcused: byField.has('excused'),
    isReleased: byField.has('release'),
    conflicts,
    outdated: adjustments.filter(({ field }) => !byField.has(field)),
  };
}
