import type { Assignment } from '@gamemark/games';
import { cellAt, numberIn } from '../spreadsheet/cells.ts';
import { placeOf, type Row, readSheet, rowError, type Sheet } from '../spreadsheet/read-sheet.ts';
import { type Column, columnsOf, ID_TITLES, isOwnColumn } from './columns.ts';

/** One filled-in cell. */
export interface Adjustment {
  id: string;
  /** The code of the hand-in that it was made for, if the row has one. */
  handIn?: string;
  field: string;
  title: string;
  value: number | boolean | string;
  file: string;
  /** The file and row. */
  place: string;
}

export interface AdjustmentsFile {
  sheet: Sheet;
  columns: (Column | undefined)[];
  adjustments: Adjustment[];
  /** Titles of columns with text that we don't know what to do with. */
  unread: string[];
}

const YES = /^(y|yes|true|x|1|ex|excused|released?|✓)$/i;
const NO = /^(n|no|false|0)$/i;

export function readAdjustments(file: string, assignment: Assignment): AdjustmentsFile {
  const sheet = readSheet(file, {
    isHeader: (titles) => titles.length > 1 && titles.some((title) => ID_TITLES.includes(title)),
    expected: 'an "id" column and at least one other',
  });
  const columns = columnsOf(sheet.header.cells, assignment);
  const repeated = columns.find((column, index) => column && columns.indexOf(column) !== index);
  if (repeated && repeated.field !== 'name')
    throw rowError(sheet, sheet.header, `there are two "${repeated.titles[0]}" columns.`);
  const adjustments = sheet.rows.flatMap((row) => adjustmentsIn(row, sheet, columns));
  return { sheet, columns, adjustments, unread: unreadTitles(sheet, columns) };
}

export function labelIn(row: Row, columns: AdjustmentsFile['columns'], field: string): string {
  return cellAt(
    row,
    columns.findIndex((column) => column?.field === field),
  );
}

function adjustmentsIn(row: Row, sheet: Sheet, columns: AdjustmentsFile['columns']): Adjustment[] {
  const id = labelIn(row, columns, 'id');
  const handIn = labelIn(row, columns, 'hand-in').toLowerCase() || undefined;
  // Files that were pasted together repeat the header.
  if (row.cells.join() === sheet.header.cells.join()) return [];
  return columns.flatMap((column, index) => {
    const text = cellAt(row, index);
    if (!column || column.value === 'label' || text === '' || text === '-') return [];
    const [title = ''] = column.titles;
    if (!id) throw rowError(sheet, row, `"${title}" is filled in, but there is no id.`);
    const value = valueIn(text, column);
    if (value === undefined)
      throw rowError(sheet, row, `"${title}" must be ${allowedIn(column)}, but is "${text}".`);
    // A sheet of tick boxes says "no" in every row that nobody touched.
    return value === false
      ? []
      : [{ id, handIn, field: column.field, title, value, file: sheet.file, place: placeOf(sheet, row) }];
  });
}

function valueIn(text: string, { value, field }: Column): Adjustment['value'] | undefined {
  if (value === 'yes-no') return YES.test(text) || (NO.test(text) ? false : undefined);
  if (typeof value === 'string') return text;
  const number = numberIn(text);
  const isMeantAsChange = field !== 'extra points' && text.startsWith('+');
  return number !== undefined && number >= value.least && number <= value.most && !isMeantAsChange
    ? number
    : undefined;
}

function allowedIn({ value }: Column): string {
  return typeof value === 'string'
    ? 'yes, no or empty'
    : `a plain number from ${value.least} to ${value.most}`;
}

/** Points under a misspelt title would be lost without a word, so those are refused. */
function unreadTitles(sheet: Sheet, columns: AdjustmentsFile['columns']): string[] {
  return sheet.header.cells.filter((title, index) => {
    if (columns[index] || isOwnColumn(title)) return false;
    const mark = sheet.rows.find(
      (row) => numberIn(cellAt(row, index)) !== undefined || YES.test(cellAt(row, index)),
    );
    if (mark)
      throw rowError(
        sheet,
        mark,
        `"${cellAt(mark, index)}" is under the unknown title "${title}". Use a title from the template or a check's id, or start the title with # to keep the column as your own notes.`,
      );
    return sheet.rows.some((row) => cellAt(row, index) !== '');
  });
}
