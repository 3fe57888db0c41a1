import type { Strictness } from '@gamemark/assignments';
import { parseTranscript } from '@gamemark/engine';
import { distance } from 'fastest-levenshtein';
import { follow } from './follow.ts';
import { isNumber, linesOf, type Pattern, patternOf, readable, type Token, tokensOf } from './tokens.ts';

/** The first place where a reply leaves its dialogue. A missing line has no `printed`; a surplus one no `expected`. */
export interface Mismatch {
  expected?: { line: number; text: string };
  printed?: { line: number; text: string };
}

/**
 * Compares what a program printed with a dialogue. Each expected line must come in order, and fill whole
 * printed lines. Other lines cost nothing, unless a dialogue has them elsewhere: a banner is harmless,
 * but "Correct!" beside "Wrong!", or one more round of a loop, is not.
 */
export class Matcher {
  /** By their first token; those that start with a placeholder are under `undefined`. */
  private readonly knownShapes = new Map<string | undefined, Pattern[]>();

  constructor(
    private readonly strictness: Strictness,
    dialogues: readonly string[],
  ) {
    const lines = dialogues
      .map(parseTranscript)
      .flatMap(({ opening, exchanges }) => [opening, ...exchanges.map(({ printed }) => printed)])
      .flatMap(linesOf);
    const shapes = lines.map((line) => shapeOf(patternOf(line, strictness))).filter(saysSomething);
    for (const shape of new Map(shapes.map((each) => [JSON.stringify(each), each])).values()) {
      const key = typeof shape[0] === 'string' ? shape[0] : undefined;
      const alike = this.knownShapes.get(key) ?? [];
      alike.push(shape);
      this.knownShapes.set(key, alike);
    }
  }

  mismatch(expectedText: string, printedText: string): Mismatch | undefined {
    const printed = linesOf(printedText);
    const tokens = tokensOf(printed, this.strictness);
    const isSurplus = (line: Token[]): boolean => this.isSurplus(line);
    const printedAt = (position: number): Mismatch['printed'] => {
      const line = tokens[position]?.line;
      return line === undefined ? undefined : { line, text: withoutBreak(printed[line]) };
    };

    let positions = [0];
    let previous: Mismatch['expected'];
    for (const [line, text] of linesOf(expectedText).entries()) {
      const pattern = patternOf(text, this.strictness);
      if (pattern.length === 0) continue;
      const starts = skipHarmless(positions, tokens, isSurplus);
      positions = follow(isGap(text) ? [{ kind: 'lines' }] : pattern, starts, tokens);
      const expected = { line, text: readable(withoutBreak(text)) };
      if (positions.length > 0) {
        previous = expected;
        continue;
      }
      const last = starts.at(-1) as number;
      const comesLater = follow([{ kind: 'lines' }, ...pattern], [last], tokens).length > 0;
      if (!isLineStart(last, tokens)) return { expected: previous, printed: printedAt(last) };
      const nearest = closest(expected.text, starts.map(printedAt));
      const isDisplaced = comesLater && !nearest?.text.includes(expected.text.trim());
      return isDisplaced ? { printed: printedAt(last) } : { expected, printed: nearest };
    }
    const last = skipHarmless(positions, tokens, isSurplus).at(-1) as number;
    if (last === tokens.length) return undefined;
    return { expected: isLineStart(last, tokens) ? undefined : previous, printed: printedAt(last) };
  }

  private isSurplus(line: Token[]): boolean {
    if (this.strictness === 'exact') return true;
    const plain = line.map((token) => ({ ...token, text: withoutRun(token.text) }));
    return [plain[0]?.text, undefined].some((key) =>
      this.knownShapes.get(key)?.some((shape) => follow(shape, [0], plain).includes(plain.length)),
    );
  }
}

/** Adds the positions that lie whole harmless lines further on. */
function skipHarmless(
  starts: number[],
  tokens: readonly Token[],
  isSurplus: (line: Token[]) => boolean,
): number[] {
  const reached = new Set(starts);
  for (const start of reached) {
    if (start === tokens.length || !isLineStart(start, tokens)) continue;
    let end = start + 1;
    while (!isLineStart(end, tokens)) end++;
    if (!reached.has(end) && !isSurplus(tokens.slice(start, end))) reached.add(end);
  }
  return [...reached].sort((one, other) => one - other);
}

function isLineStart(position: number, tokens: readonly Token[]): boolean {
  return position >= tokens.length || tokens[position]?.line !== tokens[position - 1]?.line;
}

/** A line that holds only `{{...}}` may stand for no line at all. */
function isGap(line: string): boolean {
  return /^\s*\{\{\s*\.\.\.\s*\}\}\s*$/.test(line);
}

/** Fits the same line with other numbers, or with longer or shorter rows of signs. */
function shapeOf(pattern: Pattern): Pattern {
  return pattern.map((part) => {
    if (typeof part !== 'string') return part.kind === 'near' ? { kind: 'number' } : part;
    return isNumber(part) ? { kind: 'number' } : withoutRun(part);
  });
}

function withoutRun(token: string): string {
  return token.replace(/^([^\p{L}\d])\1+$/u, '$1');
}

function saysSomething(shape: Pattern): boolean {
  return shape.some((part) => typeof part === 'string' || part.kind === 'number');
}

function closest(expected: string, candidates: Mismatch['printed'][]): Mismatch['printed'] {
  const unlikeness = (text: string): number =>
    distance(expected, text.slice(0, 500)) / Math.max(expected.length, Math.min(text.length, 500));
  const ranked = candidates
    .slice(0, 500)
    .flatMap((line) => (line ? [{ line, rank: unlikeness(line.text) }] : []));
  return ranked.sort((one, other) => one.rank - other.rank)[0]?.line;
}

function withoutBreak(line = ''): string {
  return line.replace(/\n$/, '');
}
