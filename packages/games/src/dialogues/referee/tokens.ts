import { type Placeholder, parsePlaceholder, splitPlaceholders, unescapeMarks } from '@gamemark/engine';
import type { Settings, Strictness } from '@gamemark/referee';

/** What counts when lines are compared. */
export type Comparing = Pick<Settings, 'strictness' | 'ignore'>;

/** A number, a word, or a run of one other character. */
export interface Token {
  text: string;
  /** Counted from 0. */
  line: number;
  /** The whole line, and where in it the token starts and ends. */
  source: string;
  start: number;
  end: number;
  /** A symbol that costs nothing where the dialogue lacks it. */
  isOptional: boolean;
}

/** A dialogue's line: fixed tokens and placeholders. */
export type Pattern = (string | Placeholder)[];

// A minus sign after a digit, a letter or a bracket subtracts or joins, and is no part of the number.
const NUMBER = String.raw`(?:(?<![\p{L}\d)-])-)?(?:\d+(?:\.\d+)?|(?<![\p{L}\d.])\.\d+)(?:[eE][-+]?\d+)?`;
const WORD = String.raw`[\p{L}\p{M}]+`;
const COMPARISON = '[<>=!]=|[<>≤≥≠]';
const ARITHMETIC = '[-+*/×÷%^=]';
const EMOJI = String.raw`\p{Extended_Pictographic}|\p{Regional_Indicator}`;
const TOKENS: Record<Strictness, RegExp> = {
  words: new RegExp(`${NUMBER}|${WORD}|(?<symbol>${COMPARISON}|${ARITHMETIC}|${EMOJI})`, 'gu'),
  text: new RegExp(String.raw`${NUMBER}|${WORD}|(\S)\1*`, 'gu'),
  exact: new RegExp(`${NUMBER}|${WORD}|[^]`, 'gu'),
};
const [IS_COMPARISON, IS_EMOJI] = [new RegExp(`^(?:${COMPARISON})$`), new RegExp(EMOJI, 'u')];

export function tokensOf(lines: readonly string[], comparing: Comparing): Token[] {
  return lines.flatMap((text, line) => tokensIn(text, line, comparing));
}

export function patternOf(line: string, comparing: Comparing): Pattern {
  const pieces = splitPlaceholders(line);
  return pieces.flatMap((piece, index): Pattern => {
    const placeholder = index % 2 === 1 ? parsePlaceholder(piece) : undefined;
    if (placeholder) return [placeholder];
    // A placeholder beside a symbol is an operand of it.
    const [before, after] = [index > 0 ? '0' : '', index < pieces.length - 1 ? '0' : ''];
    return tokensIn(unescapeMarks(piece), 0, comparing)
      .filter((token) => !token.isOptional || hasMeaning(token, before, after))
      .map(({ text }) => text);
  });
}

/** Under `words`, a symbol counts if it is an emoji, compares two things, or stands between two numbers. */
function hasMeaning({ text, source, start, end }: Token, before: string, after: string): boolean {
  const [left, right] = [
    (before + source.slice(0, start)).trimEnd(),
    (source.slice(end) + after).trimStart(),
  ];
  if (IS_COMPARISON.test(text)) {
    const isBracket = text.length === 1 && /<[^\s<>][^<>]*>/.test(source);
    return !isBracket && /[\p{L}\d)]$/u.test(left) && /^-?[\p{L}\d(]/u.test(right);
  }
  return IS_EMOJI.test(text) || (/[\d)]$/.test(left) && /^-?[\d(]/.test(right));
}

/** Lines with their line breaks, as those count under `exact`. */
export function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

export function isNumber(token: string): boolean {
  return /^-?\.?\d/.test(token);
}

function tokensIn(text: string, line: number, comparing: Comparing): Token[] {
  const source = text.normalize();
  return [...source.matchAll(TOKENS[comparing.strictness])].map(({ 0: piece, index: start, groups }) => ({
    text: comparable(piece, comparing),
    line,
    source,
    start,
    end: start + piece.length,
    isOptional: groups?.symbol !== undefined,
  }));
}

function comparable(piece: string, { strictness, ignore }: Comparing): string {
  if (strictness !== 'words') return ignore?.includes('case') ? piece.toLowerCase() : piece;
  // 5.0 is the same word as 5. Long numbers stay text, as rounding could make two of them equal.
  return /^-?\d+\.\d+$/.test(piece) ? piece.replace(/\.?0+$/, '') : piece.toLowerCase();
}

const SHOWN = { word: '<a word>', number: '<a number>', any: '<anything>', lines: '<any lines>' };

/** A dialogue's text for a student, who has not met its placeholders. */
export function readable(text: string): string {
  const pieces = splitPlaceholders(text).map((piece, index) => {
    const placeholder = index % 2 === 1 ? parsePlaceholder(piece) : undefined;
    if (placeholder?.kind !== 'near') return placeholder ? SHOWN[placeholder.kind] : unescapeMarks(piece);
    const { value, tolerance } = placeholder;
    return tolerance === 0 ? value : `${value} (±${Number(tolerance.toPrecision(6))})`;
  });
  return pieces.join('');
}
