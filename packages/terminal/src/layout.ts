import picocolors from 'picocolors';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

export interface TerminalOptions {
  colour?: boolean;
  width?: number;
}

export interface TextStyle extends ReturnType<typeof picocolors.createColors> {
  width: number;
}

const USUAL_WIDTH = 88;
/** Measuring text is slow, and these characters are one column each. */
const NARROW = /^[ -~✓✗]*$/;
/** A class's feedback repeats the same few sentences. */
const wrapped = new Map<string, string>();
const MOST_REMEMBERED = 1000;

/** What suits a stream: colour only for a terminal that wants it. */
export function terminalOf(stream: NodeJS.WriteStream): TerminalOptions {
  return {
    colour: Boolean(stream.isTTY && !process.env.NO_COLOR && stream.hasColors()),
    width: Math.max(40, Math.min(stream.columns || USUAL_WIDTH, USUAL_WIDTH)),
  };
}

export function textStyle({ colour = false, width = USUAL_WIDTH }: TerminalOptions): TextStyle {
  return { ...picocolors.createColors(colour), width };
}

export function indent(lines: readonly string[], depth: number): string[] {
  return lines.map((line) => line && ' '.repeat(depth) + line);
}

export function wrap(text: string, width: number): string[] {
  if (text.length <= width && NARROW.test(text)) return [text.trimEnd()];
  const key = `${width} ${text}`;
  const lines = wrapped.get(key) ?? wrapAnsi(text, width, { trim: false });
  if (wrapped.size < MOST_REMEMBERED) wrapped.set(key, lines);
  return lines.split('\n').map((line, index) => (index > 0 ? line.replace(/^ (?! )/, '') : line).trimEnd());
}

export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

/** One line with `right` at the right edge. */
export function spread(left: string, right: string, width: number): string {
  return right ? `${padEnd(left, width - widthOf(right) - 2)}  ${right}` : left;
}

/** Rows in aligned columns; those numbered in `rightAligned` hold figures. */
export function columns(rows: readonly string[][], rightAligned: readonly number[] = []): string[] {
  const measured = rows.map((row) => row.map((text) => ({ text, width: widthOf(text) })));
  const widths: number[] = [];
  for (const row of measured) {
    for (const [column, { width }] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, width);
  }
  return measured.map((row) =>
    row
      .map(({ text, width }, column) => {
        const padding = ' '.repeat((widths[column] ?? width) - width);
        return rightAligned.includes(column) ? padding + text : text + padding;
      })
      .join('  ')
      .trimEnd(),
  );
}

/** Joins blocks of lines, with a blank line between those that are not empty. */
export function paragraphs(blocks: readonly (readonly string[])[]): string {
  const filled = blocks.filter((lines) => lines.length > 0);
  return `${filled.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function widthOf(text: string): number {
  return NARROW.test(text) ? text.length : stringWidth(text);
}
