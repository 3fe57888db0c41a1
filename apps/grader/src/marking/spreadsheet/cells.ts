import { stringify } from 'csv-stringify/sync';
import type { Row } from './read-sheet.ts';

export type Cell = string | number | undefined;

const NUMBER = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d{1,2})?$/i;
/** Such as 1,000.00 or 1.000,00 or 1 000. */
const GROUPED = /^[+-]?\d{1,3}([,. '’])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

/** A cell's text, without the apostrophe that keeps it from being a formula. */
export function cellAt({ cells }: Row, column: number): string {
  const text = (cells[column] ?? '').trim().normalize();
  return text.startsWith("'") && (FORMULA.test(text.slice(1)) || NUMBER.test(text.slice(1)))
    ? text.slice(1)
    : text;
}

/** A number with a decimal point or a decimal comma. A lone comma or point is taken for that, not for thousands. */
export function numberIn(text: string): number | undefined {
  const signed = text.normalize('NFKC').replace(/^[−–]/, '-');
  if (NUMBER.test(signed)) return Number(signed.replace(',', '.'));
  const separator = GROUPED.exec(signed)?.[1];
  return separator ? Number(signed.replaceAll(separator, '').replace(',', '.')) : undefined;
}

/** Whether a spreadsheet would run the text. Numbers and a lone dash are harmless. */
export function isFormula(text: string): boolean {
  return FORMULA.test(text) && !NUMBER.test(text.trim()) && text.trim() !== '-';
}

/** CSV in which no cell is a formula or holds a terminal escape. */
export function csvText(rows: readonly (readonly Cell[])[], delimiter = ','): string {
  const string = (text: string): string =>
    (isFormula(text) ? "'" : '') + text.replace(/[^\P{Cc}\t\r\n]|\uFFFD/gu, ' ');
  // Quoting the other separators keeps a cell whole in a spreadsheet that splits on those.
  return stringify([...rows], { delimiter, cast: { string }, quoted_match: /[;\t\r]/ });
}

/** Excel reads UTF-8 only after a byte order mark, which scripts would rather not see. */
export function forSpreadsheet(csv: string): string {
  return /\P{ASCII}/u.test(csv) ? `\uFEFF${csv}` : csv;
}

/** An id as it may read after a spreadsheet or a person has retyped it. */
export function looseId(id: string): string {
  return id
    .replace(/[\p{Cc}\s\uFFFD]+/gu, ' ')
    .trim()
    .toLowerCase()
    .replace(/^(?:participant )?0*(\d+)(?:[.,]0+)?$/, '$1');
}
