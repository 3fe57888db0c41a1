import type { Strictness } from '@gamemark/assignments';
import { type Placeholder, parsePlaceholder, splitPlaceholders, unescapeMarks } from '@gamemark/engine';

/** A number, a word, or a run of one other character. */
export interface Token {
  text: string;
  /** Counted from 0. */
  line: number;
}

/** A dialogue's line: fixed tokens and placeholders. */
export type Pattern = (string | Placeholder)[];

// A minus sign after a digit, a letter or a bracket subtracts or joins, and is no part of the number.
const NUMBER = String.raw`(?:(?<![\p{L}\d)-])-)?(?:\d+(?:\.\d+)?|(?<![\p{L}\d.])\.\d+)(?:[eE][-+]?\d+)?`;
const WORD = String.raw`[\p{L}\p{M}]+`;
const TOKENS: Record<Strictness, RegExp> = {
  words: new RegExp(`${NUMBER}|${WORD}`, 'gu'),
  text: new RegExp(String.raw`${NUMBER}|${WORD}|(\S)\1*`, 'gu'),
  exact: new RegExp(`${NUMBER}|${WORD}|[^]`, 'gu'),
};

export function tokensOf(lines: readonly string[], strictness: Strictness): Token[] {
  return lines.flatMap((text, line) => piecesOf(text, strictness).map((piece) => ({ text: piece, line })));
}

export function patternOf(line: string, strictness: Strictness): Pattern {
  return splitPlaceholders(line).flatMap((piece, index): Pattern => {
    const placeholder = index % 2 === 1 ? parsePlaceholder(piece) : undefined;
    return placeholder ? [placeholder] : piecesOf(unescapeMarks(piece), strictness);
  });
}

/** Lines with their line breaks, as those count under `exact`. */
export function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

export function isNumber(token: string): boolean {
  return /^-?\.?\d/.test(token);
}

function piecesOf(text: string, strictness: Strictness): string[] {
  const pieces = text.normalize().match(TOKENS[strictness]) ?? [];
  if (strictness !== 'words') return pieces;
  // 5.0 is the same word as 5. Long numbers stay text, as rounding could make two of them equal.
  return pieces.map((piece) =>
    /^-?\d+\.\d+$/.test(piece) ? piece.replace(/\.?0+$/, '') : piece.toLowerCase(),
  );
}

const SHOWN = { word: '<a word>', number: '<a number>', any: '<anything>', lines: '<any lines>' };

/** A dialogue's text for a student, who has not met its placeholders. */
export function readable(text: string): string {
  const pieces = splitPlaceholders(text).map((piece, index) => {
    const placeholder = index % 2 === 1 ? parsePlaceholder(piece) : undefined;
    if (placeholder?.kind !== 'near') return placeholder ? SHOWN[placeholder.kind] : unescapeMarks(piece);
    const { value, tolerance } = placeholder;
    return tolerance === 0 ? String(value) : `${value} (±${Number(tolerance.toPrecision(6))})`;
  });
  return pieces.join('');
}
