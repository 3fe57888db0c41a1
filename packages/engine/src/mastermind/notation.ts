import type { Code, Score } from './rules.ts';
import type { Notation } from './spec.ts';

export function formatColor(color: number, { colorNames, firstColor }: Notation): string {
  return colorNames?.[color] ?? String(color + firstColor);
}

export function formatCode(code: Code, notation: Notation): string {
  return code.map((color) => formatColor(color, notation)).join(notation.separator);
}

/** A secret as an ending shows it. */
export function formatSecret(code: Code, notation: Notation): string {
  const { shownNames } = notation;
  return formatCode(code, shownNames ? { ...notation, colorNames: shownNames, separator: ' ' } : notation);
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

export function formatSymbols({ perfect, good }: Score, holes: number, { symbols }: Notation): string {
  return Array.from({ length: holes }, (_, index) => {
    if (index < perfect) return symbols.perfect;
    return index < perfect + good ? symbols.good : symbols.none;
  })
    .filter(Boolean)
    .join(symbols.separator);
}
