import type { Assignment } from '@gamemark/games';
import { readSheet, rowError, titleKey } from '../spreadsheet/read-sheet.ts';
import { isCanvasHeader, readCanvas } from './canvas.ts';
import type { Gradebook } from './gradebook.ts';
import { isMoodleHeader, readMoodle } from './moodle.ts';

/** Reads a Canvas gradebook export or a Moodle grading worksheet. */
export function readGradebook(file: string, assignment: Assignment, column?: string): Gradebook {
  const sheet = readSheet(file, {
    isHeader: (titles, next) => isCanvasHeader(titles) || isMoodleHeader(titles, next),
    expected:
      'the columns of a Canvas gradebook (Student, ID, Section) or a Moodle grading worksheet (Identifier, Grade)',
  });
  const isCanvas = isCanvasHeader(sheet.header.cells.map(titleKey));
  const gradebook = isCanvas ? readCanvas(sheet, assignment, column) : readMoodle(sheet, column);
  const rowsById = new Map<string, number>();
  for (const { id, row } of gradebook.students) {
    if (rowsById.has(id)) throw rowError(sheet, row, `the id ${id} is in row ${rowsById.get(id)} too.`);
    rowsById.set(id, row.number);
  }
  return gradebook;
}
