import { InputError } from '@gamemark/engine';
import type { Assignment } from '@gamemark/games';
import { type Cell, cellAt, looseId, numberIn } from '../spreadsheet/cells.ts';
import { type Row, rowError, type Sheet, titleKey } from '../spreadsheet/read-sheet.ts';
import type { Enrolled, Gradebook } from './gradebook.ts';

/** In the order and spelling that Canvas's importer needs. */
const IDENTITY = [
  'Student',
  'LastName',
  'FirstName',
  'ID',
  'SIS User ID',
  'SIS Login ID',
  'Integration ID',
  'Root Account',
  'Section',
];
const ASSIGNMENT_TITLE = /^(?<title>.*?)\s*\((?<id>\d+)\)$/s;

export function isCanvasHeader(titles: readonly string[]): boolean {
  return titles.includes('id') && titles.includes('section');
}

export function readCanvas(sheet: Sheet, assignment: Assignment, wanted: string | undefined): Gradebook {
  const keys = sheet.header.cells.map(titleKey);
  const identity = IDENTITY.filter((title) => keys.includes(titleKey(title)));
  const cell = (row: Row, title: string): string => cellAt(row, keys.indexOf(titleKey(title)));
  const column = chooseColumn(sheet, assignment, wanted);
  const title = cellAt(sheet.header, column);

  const pointsRow = sheet.rows.find(({ cells }) =>
    cells.some((text) => titleKey(text).includes('points possible')),
  );
  if (!pointsRow)
    throw new InputError(`${sheet.file} has no "Points Possible" row. Export the gradebook again.`);
  const written = cellAt(pointsRow, column);
  // Canvas writes two decimals, so a spreadsheet has changed this one.
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(written))
    throw rowError(
      sheet,
      pointsRow,
      `"${written}" points could be thousands or a fraction. Export the gradebook again.`,
    );
  const points = numberIn(written);
  if (!points || points < 0)
    throw rowError(sheet, pointsRow, `"${title}" must be worth some points, but has "${written}".`);

  const students = sheet.rows
    .filter((row) => cell(row, 'ID') !== '' && titleKey(cell(row, 'ID')) !== 'id')
    .map((row): Enrolled => {
      const grade = cellAt(row, column);
      return {
        row,
        id: cell(row, 'ID'),
        otherIds: ['SIS User ID', 'SIS Login ID', 'Integration ID'].map((each) => cell(row, each)),
        name: cell(row, 'Student') || `${cell(row, 'LastName')}, ${cell(row, 'FirstName')}`,
        grade,
        isExcused: grade.toUpperCase() === 'EX',
        isLocked: grade.toUpperCase() === 'N/A',
      };
    });
  const importRows = (grades: ReadonlyMap<Enrolled, number>): Cell[][] => [
    [...identity, title],
    [...identity.map((_, index) => (index === 0 ? '    Points Possible' : '')), points],
    ...[...grades].map(([{ row }, grade]) => [
      ...identity.map((each) => (each === 'ID' ? looseId(cell(row, each)) : cell(row, each))),
      grade,
    ]),
  ];
  return { layout: 'canvas', file: sheet.file, column: title, points, students, importRows };
}

function chooseColumn(sheet: Sheet, assignment: Assignment, wanted: string | undefined): number {
  const columns = sheet.header.cells.flatMap((cell, index) => {
    const { title, id } = ASSIGNMENT_TITLE.exec(cell.trim())?.groups ?? {};
    return title ? [{ index, whole: cell.trim(), key: titleKey(title), id }] : [];
  });
  const mentioning = (names: string[]): typeof columns =>
    columns.filter(({ key }) => names.some((name) => wordsOf(key).includes(wordsOf(name))));
  const named = columns.filter(
    ({ whole, key, id }) => wanted && [titleKey(whole), key, id].includes(titleKey(wanted)),
  );
  const [match, ...others] =
    named.length > 0 ? named : mentioning(wanted ? [wanted] : [assignment.name, assignment.title]);
  if (match && others.length === 0) return match.index;
  const choices = (match ? [match, ...others] : columns).map(({ whole }) => `\n  ${whole}`).join('');
  const problem = `${match ? 'Several columns' : 'No column'} of ${sheet.file} could be "${wanted ?? assignment.name}".`;
  throw new InputError(
    `${problem} ${choices ? `Name one with --column:${choices}` : 'Publish the assignment in Canvas and export again.'}`,
  );
}

/** Spaced so that "lab3" is found in "Lab 3: Games", but not in "Lab 31". */
function wordsOf(title: string): string {
  return ` ${titleKey(title).replace(/(?<=\p{L})(?=\p{N})/gu, ' ')} `;
}
