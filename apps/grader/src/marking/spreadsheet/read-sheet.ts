import { readFileSync } from 'node:fs';
import { InputError } from '@gamemark/engine';
import { parse } from 'csv-parse/sync';
import { errorCode } from '../../store/files.ts';

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

export interface Sheet {
  file: string;
  delimiter: string;
  /** Titles and such. */
  above: Row[];
  header: Row;
  /** None is empty. */
  rows: Row[];
}

export interface SheetKind {
  isHeader(titles: readonly string[], next: readonly string[]): boolean;
  /** What the header must have, for when none is found. */
  expected: string;
}

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_MEGABYTES = 50;
const MOST_TITLE_ROWS = 20;

/** Reads a CSV file with whichever separator yields the header. */
export function readSheet(file: string, kind: SheetKind): Sheet {
  const bytes = bytesOf(file);
  for (const delimiter of DELIMITERS) {
    const top = topRows(bytes, delimiter);
    const at = top.findIndex(({ cells }, index) =>
      kind.isHeader(cells.map(titleKey), top[index + 1]?.cells ?? []),
    );
    const header = top[at];
    if (!header) continue;
    const sheet = {
      file,
      delimiter,
      above: top.slice(0, at),
      header,
      rows: allRows(file, bytes, delimiter).slice(at + 1),
    };
    for (const row of [header, ...sheet.rows]) checkRow(sheet, row);
    return sheet;
  }
  throw new InputError(`${file} has no header row with ${kind.expected}.`);
}

/** A column's title without its letter case, spacing or punctuation. */
export function titleKey(title: string): string {
  return title
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

export function placeOf({ file }: Sheet, row: Row): string {
  return `${file}, row ${row.number}`;
}

export function rowError(sheet: Sheet, row: Row, cause: string): InputError {
  return new InputError(`${placeOf(sheet, row)}: ${cause}`);
}

function bytesOf(file: string): Buffer {
  try {
    const bytes = readFileSync(file);
    if (bytes.length > MOST_MEGABYTES * 2 ** 20)
      throw new InputError(`${file} is larger than ${MOST_MEGABYTES} MB.`);
    if (bytes.indexOf('PK\x03\x04') === 0)
      throw new InputError(`${file} is a workbook or a zip. Save it as "CSV UTF-8".`);
    return bytes;
  } catch (error) {
    throw ['ENOENT', 'EISDIR'].includes(errorCode(error) ?? '')
      ? new InputError(`There is no file at ${file}.`)
      : error;
  }
}

function topRows(bytes: Buffer, delimiter: string): Row[] {
  return rowsOf(bytes, { delimiter, to: MOST_TITLE_ROWS, skip_records_with_error: true });
}

function allRows(file: string, bytes: Buffer, delimiter: string): Row[] {
  try {
    return rowsOf(bytes, { delimiter });
  } catch (error) {
    if (errorCode(error) !== 'CSV_QUOTE_NOT_CLOSED') throw error;
    const { records } = error as { records: number };
    throw new InputError(`${file}, row ${records + 1}: a quotation mark is never closed.`);
  }
}

function rowsOf(
  bytes: Buffer,
  options: { delimiter: string; to?: number; skip_records_with_error?: boolean },
): Row[] {
  const lenient = {
    bom: true,
    relax_column_count: true,
    relax_quotes: true,
    record_delimiter: ['\r\n', '\n', '\r'],
  };
  return parse(bytes, { ...lenient, ...options })
    .map((cells, index) => ({ number: index + 1, cells }))
    .filter(({ cells }) => cells.some((cell) => cell.trim() !== ''));
}

function checkRow(sheet: Sheet, row: Row): void {
  if (row.cells.some((cell) => cell.includes('\uFFFD')))
    throw rowError(sheet, row, 'the text is not UTF-8. Save the file as "CSV UTF-8".');
  if (row.cells.slice(sheet.header.cells.length).some((cell) => cell.trim() !== ''))
    throw rowError(
      sheet,
      row,
      `there are more cells than columns. Put quotes around a cell that holds "${sheet.delimiter}".`,
    );
}
