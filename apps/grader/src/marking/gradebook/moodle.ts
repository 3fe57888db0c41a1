import { InputError } from '@gamemark/engine';
import { type Cell, cellAt, isFormula, numberIn } from '../spreadsheet/cells.ts';
import { type Row, rowError, type Sheet, titleKey } from '../spreadsheet/read-sheet.ts';
import type { Enrolled, Gradebook } from './gradebook.ts';

/** "Participant 12", in the user's language. */
const PARTICIPANT = /^\p{L}\D*(\d+)$/u;
/** The importer compares these letter for letter. */
const IMPORTED_TITLES = ['Identifier', 'Grade', 'Last modified (grade)', 'Feedback comments'];
const FEWEST_COLUMNS = 6;

export function isMoodleHeader(titles: readonly string[], next: readonly string[]): boolean {
  const isTranslated =
    titles.filter(Boolean).length >= FEWEST_COLUMNS && PARTICIPANT.test(next[0]?.trim() ?? '');
  return isTranslated || (titles.includes('identifier') && titles.includes('grade'));
}

export function readMoodle(sheet: Sheet, wanted: string | undefined): Gradebook {
  const keys = sheet.header.cells.map(titleKey);
  const cell = (row: Row, key: string): string => cellAt(row, keys.indexOf(key));
  const idColumn = Math.max(keys.indexOf('identifier'), 0);
  const rows = sheet.rows.filter((row) => titleKey(cellAt(row, idColumn)) !== keys[idColumn]);
  const [first] = rows;
  if (!first) throw new InputError(`${sheet.file} lists no students. Download the worksheet again.`);
  const column = gradeColumn(sheet, keys, wanted);
  const maximum = cellAt(first, keys.includes('maximum grade') ? keys.indexOf('maximum grade') : column + 1);
  const points = numberIn(maximum);
  if (!points || points < 0)
    throw rowError(
      sheet,
      first,
      `the maximum grade must be a number, but is "${maximum}". Gamemark cannot fill in a scale.`,
    );

  const students = rows.map((row): Enrolled => {
    const id = PARTICIPANT.exec(cellAt(row, idColumn))?.[1];
    if (!id)
      throw rowError(sheet, row, `"${cellAt(row, idColumn)}" is not an identifier such as "Participant 12".`);
    const email = cell(row, 'email address');
    return {
      row,
      id,
      otherIds: [email, email.replace(/@.*/, ''), cell(row, 'username'), cell(row, 'id number')],
      name: keys.includes('identifier') ? cell(row, 'full name') : cellAt(row, 1),
      group: cell(row, 'group') || undefined,
      grade: cellAt(row, column).replace(/^-$/, ''),
      isLocked: titleKey(cell(row, 'grade can be changed')) === 'no',
      daysLate: daysLateIn(cell(row, 'status')),
    };
  });
  // Guarding a comment such as "- well done" against spreadsheets would change it in Moodle; leaving its column out won't.
  const kept = [...keys.keys()].filter(
    (index) => index <= column || !rows.some(({ cells }) => isFormula(cells[index] ?? '')),
  );
  const importRows = (grades: ReadonlyMap<Enrolled, number>): Cell[][] => [
    kept.map(
      (index) =>
        IMPORTED_TITLES.find((title) => titleKey(title) === keys[index]) ?? cellAt(sheet.header, index),
    ),
    ...[...grades].map(([{ row }, grade]) =>
      kept.map((index) =>
        index === column ? grade : index === idColumn ? cellAt(row, index) : row.cells[index],
      ),
    ),
  ];
  return {
    layout: 'moodle',
    file: sheet.file,
    column: cellAt(sheet.header, column),
    points,
    students,
    mayHaveTeams: keys.includes('group') || !keys.includes('identifier'),
    importRows,
  };
}

/** In any language, the grade comes just before the maximum, which is the same number in every row. */
function gradeColumn(sheet: Sheet, keys: readonly string[], wanted: string | undefined): number {
  const named = keys.indexOf(titleKey(wanted ?? 'grade'));
  if (named >= 0) return named;
  const constant = [...keys.keys()].filter((index) => {
    const [value, ...others] = new Set(sheet.rows.map((row) => numberIn(cellAt(row, index))));
    return value !== undefined && others.length === 0;
  });
  if (!wanted && constant.length === 1) return Math.max(...constant) - 1;
  throw new InputError(
    `Cannot tell which column of ${sheet.file} takes the grade. Name one with --column: ${sheet.header.cells.join(', ')}`,
  );
}

/** From a status such as "Submitted for grading - 2 days 3 hours late". A day begun counts whole. */
function daysLateIn(status: string): number | undefined {
  const delay = /(\d+ [a-z]+(?: \d+ [a-z]+)?) late\b/i.exec(status)?.[1];
  if (!delay) return undefined;
  const amount = (unit: string): number => Number(new RegExp(`(\\d+) ${unit}`, 'i').exec(delay)?.[1] ?? 0);
  return amount('year') * 365 + amount('day') + Math.sign(amount('hour') + amount('min') + amount('sec'));
}
