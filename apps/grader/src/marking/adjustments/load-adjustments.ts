import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy, InputError } from '@gamemark/engine';
import type { Assignment } from '@gamemark/games';
import { ADJUSTMENTS } from '../../store/output-paths.ts';
import type { Enrolled } from '../gradebook/gradebook.ts';
import type { Matches } from '../gradebook/match.ts';
import { finderOf } from '../spreadsheet/find-by-id.ts';
import { type Adjustment, type AdjustmentsFile, readAdjustments } from './read-adjustments.ts';

export interface Adjustments {
  /** The one in the output folder, which is always read. */
  template?: AdjustmentsFile;
  files: AdjustmentsFile[];
  /** Each with its student's id as the download has it. */
  placed: Adjustment[];
  /** For students who have no hand-in here. */
  unplaced: Adjustment[];
}

/** Reads the template and the `--adjust` files, and gives each cell to its student. */
export function loadAdjustments(
  { out, adjust = [] }: { out: string; adjust?: readonly string[] },
  assignment: Assignment,
  students: readonly { id: string; handIn?: string }[],
  enrolled: readonly Enrolled[],
  matches: Matches,
): Adjustments {
  const templatePath = join(out, ADJUSTMENTS);
  const hasTemplate = existsSync(templatePath);
  const paths = groupBy([...(hasTemplate ? [templatePath] : []), ...adjust], (path) =>
    existsSync(path) ? realpathSync(path) : path,
  );
  const files = [...paths.values()].map(([path = '']) => readAdjustments(path, assignment));
  const findEnrolled = finderOf(enrolled, ({ id, otherIds }) => [id, ...otherIds]);
  // A row for one member of a team must not change the others' grades.
  const soleOwners = new Map(
    [...matches].flatMap(([id, [row, ...team]]) => (row && team.length === 0 ? [[row, id] as const] : [])),
  );
  const byLogin = (login: string): string | undefined => {
    const row = findEnrolled(login);
    return row && soleOwners.get(row);
  };
  const byId = finderOf(students, ({ id }) => [id]);
  const byCode = finderOf(students, ({ handIn = '' }) => [handIn]);
  // The code still tells whose row it is after a spreadsheet has turned an id such as 1-2 into a date.
  const ownerOf = ({ id, handIn = '' }: Adjustment): string | undefined =>
    (byId(id) ?? byCode(handIn))?.id ?? byLogin(id);
  const all = files.flatMap(({ adjustments }) => adjustments);
  const placed = all.flatMap((cell) => {
    const id = ownerOf(cell);
    return id === undefined ? [] : [{ ...cell, id }];
  });
  const unplaced = all.filter((cell) => ownerOf(cell) === undefined);
  // A row with a code came from the template, and a student may be excused for handing in nothing.
  const mistyped = unplaced.find(
    ({ id, handIn, field }) => !handIn && !['excused', 'comment'].includes(field) && !findEnrolled(id),
  );
  if (mistyped)
    throw new InputError(
      `${mistyped.place}: no submission has the id "${mistyped.id}". Ids look like "${students[0]?.id}".`,
    );
  return {
    template: hasTemplate ? files[0] : undefined,
    files,
    placed,
    unplaced,
  };
}
