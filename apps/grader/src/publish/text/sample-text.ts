import type { Cell, Pair } from '@gamemark/referee/sample';
import { padEnd, type TextStyle, wrap } from '@gamemark/terminal/layout';
import { plainLine } from '@gamemark/terminal/safe-text';

const NARROWEST_FOR_TWO = 80;
const MOST_LINES = 60;

/** Both dialogues side by side, or one above the other on a narrow terminal. */
export function pairsText(pairs: readonly Pair[], title: string, style: TextStyle): string[] {
  if (style.width < NARROWEST_FOR_TWO) {
    const side = (name: keyof Pair): string[] => pairs.flatMap((pair) => cellText(pair[name], style));
    return [style.bold(title), ...side('sample'), '', style.bold('Your program'), ...side('yours')];
  }
  const column = { ...style, width: Math.floor((style.width - 2) / 2) };
  const beside = (left: string[], right: string[]): string[] =>
    Array.from({ length: Math.max(left.length, right.length) }, (_, row) =>
      `${padEnd(left[row] ?? '', column.width)} ${style.dim('│')}${right[row] ?? ''}`.trimEnd(),
    );
  return [
    ...beside([`  ${style.bold(title)}`], [`  ${style.bold('Your program')}`]),
    style.dim(`${'─'.repeat(column.width + 1)}┼${'─'.repeat(column.width)}`),
    ...pairs.flatMap(({ sample, yours }) => beside(cellText(sample, column), cellText(yours, column))),
  ];
}

/** A marked line has a cross before it and its note below, so that both show without colour too. */
export function cellText(cell: Cell | undefined, style: TextStyle): string[] {
  if (!cell) return [];
  const { typed, lines, marks, aside } = cell;
  const rows = (gutter: string, text: string, paint: (text: string) => string): string[] =>
    wrap(plainLine(text).replaceAll('\t', '    '), style.width - 2).map(
      (row, index) => `${index === 0 ? gutter : ' '} ${paint(row)}`,
    );
  const cross = style.red('✗');
  const printed = lines.flatMap((text, line) => {
    const notes = marks.filter((mark) => mark.line === line);
    if (notes.length > 0)
      return [
        ...rows(cross, text, style.red),
        ...notes.flatMap(({ note }) => rows(' ', `↑ ${note}`, style.yellow)),
      ];
    if (line === MOST_LINES) return rows(' ', `… ${lines.length - line} more lines`, style.dim);
    return line < MOST_LINES ? rows(' ', text, String) : [];
  });
  return [
    ...(typed === undefined ? [] : rows(' ', `> ${typed}`, style.cyan)),
    ...printed,
    ...marks.filter(({ line }) => line === undefined).flatMap(({ note }) => rows(cross, note, style.yellow)),
    ...(aside ? rows(' ', `(${aside})`, style.dim) : []),
  ];
}
