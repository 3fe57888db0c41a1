// A cell without a hand-in code belongs to the hand-in that was current when the cell was first read.
// Cells have no identity, so they are told apart by their student, column, value, file and number.

import { groupBy } from '@gamemark/engine';
import { digestOf } from '../../store/digest.ts';
import type { Adjustment } from './read-adjustments.ts';

interface Tie {
  id: string;
  file: string;
  handIn: string;
}

/** By a digest of student, column and value, the oldest first. Format 1 had one code for all such cells. */
export type Ties = Record<string, Tie[] | string>;

export interface Reading {
  /** For each student in the class, the hand-in that a new cell is about. */
  handIns: ReadonlyMap<string, string>;
  /** The name that ties know each file by, for the path of every file that was read. */
  fileNames: ReadonlyMap<string, string>;
}

/** Gives each cell its hand-in code, and the ties to save. */
export function tieToHandIns(
  cells: readonly Adjustment[],
  saved: Ties,
  reading: Reading,
): { cells: Adjustment[]; ties: Ties } {
  const { handIns, fileNames } = reading;
  const alike = groupBy(
    cells.filter(({ handIn }) => !handIn),
    ({ id, field, value }) => digestOf(id, field, String(value)),
  );
  const filesRead = new Set(fileNames.values());
  // A tie goes once its cell is erased, so that the same mark typed again is a new one.
  const mayStillHaveCell = ({ id, file }: Tie): boolean => !handIns.has(id) || !filesRead.has(file);
  const codes = new Map<Adjustment, string>();
  const ties: Ties = {};
  for (const key of new Set([...Object.keys(saved), ...alike.keys()])) {
    const [old = [], own = []] = [saved[key], alike.get(key)];
    const free = typeof old === 'string' ? [] : [...old];
    const take = (test: (tie: Tie) => boolean): Tie | undefined => {
      const at = free.findLastIndex(test);
      return at < 0 ? undefined : free.splice(at, 1)[0];
    };
    const inSameFile = own.map(({ file }) => take((tie) => tie.file === fileNames.get(file)));
    const taken = own.map((cell, index): Tie => {
      // A cell that is gone from one file and new in another has been moved, or its file renamed.
      const earlier = typeof old === 'string' ? old : (inSameFile[index] ?? take(() => true))?.handIn;
      const handIn = earlier ?? handIns.get(cell.id) ?? '';
      codes.set(cell, handIn);
      return { id: cell.id, file: fileNames.get(cell.file) ?? '', handIn };
    });
    const kept = [...free.filter(mayStillHaveCell), ...taken].sort(
      (one, other) => ageOf(one, old) - ageOf(other, old),
    );
    if (kept.length > 0 || typeof old === 'string') ties[key] = kept.length > 0 ? kept : old;
  }
  return { cells: cells.map((cell) => ({ ...cell, handIn: codes.get(cell) ?? cell.handIn })), ties };
}

/** Keeps the saved order, with a new hand-in last. */
function ageOf({ handIn }: Tie, old: Ties[string]): number {
  const at = typeof old === 'string' ? 0 : old.findIndex((tie) => tie.handIn === handIn);
  return at < 0 ? old.length : at;
}
