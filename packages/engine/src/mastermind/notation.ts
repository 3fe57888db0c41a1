import type { Code } from './rules.ts';

export interface Notation {
  /** What is typed for each colour; without it, numbers from `firstColor`. */
  colorNames: readonly string[] | null;
  firstColor: number;
  /** Between the pegs of a guess; empty when they are packed. */
  separator: string;
}

export function formatColor(color: number, { colorNames, firstColor }: Notation): string {
  return colorNames?.[color] ?? String(color + firstColor);
}

export function formatCode(code: Code, notation: Notation): string {
  return code.map((color) => formatColor(color, notation)).join(notation.separator);
}

/** Reads any number of pegs, in any letter case and spacing; `undefined` when one is no colour. */
export function parseCode(text: string, colors: number, notation: Notation): Code | undefined {
  const names = Array.from({ length: colors }, (_, color) => formatColor(color, notation).toLowerCase());
  const typed = text.toLowerCase();
  const spaced = notation.separator === '' ? [...typed].join(' ') : typed.replaceAll(notation.separator, ' ');
  const code = spaced
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((peg) => names.indexOf(peg));
  return code.includes(-1) ? undefined : code;
}
