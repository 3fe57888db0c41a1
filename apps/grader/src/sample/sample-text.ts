import { plainLine } from '../report/plain-text.ts';
import { type Pen, padEnd, wrap } from '../report/terminal.ts';
import type { Cell, Pair } from './pairs.ts';

const NARROWEST_FOR_TWO = 80;
const MOST_LINES = 60;

/** Both dialogues side by side, or one above the other on a narrow terminal. */
export function pairsText(pairs: readonly Pair[], title: string, pen: Pen): string[] {
  if (pen.width < NARROWEST_FOR_TWO) {
    const side = (name: keyof Pair): string[] => pairs.flatMap((pair) => cellText(pair[name], pen));
    return [pen.bold(title), ...side('sample'), '', pen.bold('Your program'), ...side('yours')];
  }
  const column = { ...pen, width: Math.floor((pen.width - 2) / 2) };
  const beside = (left: string[], right: string[]): string[] =>
    Array.from({ length: Math.max(left.length, right.length) }, (_, row) =>
      `${padEnd(left[row] ?? '', column.width)} ${pen.dim('│')}${right[row] ?? ''}`.trimEnd(),
    );
  return [
    ...beside([`  ${pen.bold(title)}`], [`  ${pen.bold('Your program')}`]),
    pen.dim(`${'─'.repeat(column.width + 1)}┼${'─'.repeat(column.width)}`),
    ...pairs.flatMap(({ sample, yours }) => beside(cellText(sample, column), cellText(yours, column))),
  ];
}

/** A marked line has a cross before it and its note below, so that both show without colour too. */
export function cellText(cell: Cell | undefined, pen: Pen): string[] {
  if (!cell) return [];
  const { typed, lines, marks, aside } = cell;
  const rows = (gutter: string, text: string, paint: (text: string) => string): string[] =>
    wrap(plainLine(text).replaceAll('\t', '    '), pen.width - 2).map(
      (row, index) => `${index === 0 ? gutter : ' '} ${paint(row)}`,
    );
  const cross = pen.red('✗');
  const printed = lines.flatMap((text, line) => {
    const notes = marks.filter((mark) => mark.line === line);
    if (notes.length > 0) {
      return [
        ...rows(cross, text, pen.red),
        ...notes.flatMap(({ note }) => rows(' ', `↑ ${note}`, pen.yellow)),
      ];
    }
    if (line === MOST_LINES) return rows(' ', `… ${lines.length - line} more lines`, pen.dim);
    return line < MOST_LINES ? rows(' ', text, String) : [];
  });
  return [
    ...(typed === undefined ? [] : rows(' ', `> ${typed}`, pen.cyan)),
    ...printed,
    ...marks.filter(({ line }) => line === undefined).flatMap(({ note }) => rows(cross, note, pen.yellow)),
    ...(aside ? rows(' ', `(${aside})`, pen.dim) : []),
  ];
}
