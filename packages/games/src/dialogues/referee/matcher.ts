import { groupBy, parseTranscript } from '@gamemark/engine';
import { visibleText } from '@gamemark/referee/reading';
import { distance } from 'fastest-levenshtein';
import { follow, inOrder } from './follow.ts';
import { LineShapes, shapesOf, sharedShapes } from './line-shapes.ts';
import { type Comparing, linesOf, patternOf, readable, type Token, tokensOf } from './tokens.ts';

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
  private readonly known: LineShapes;
  /** The lines that come with a prompt whenever it is shown, such as a menu, and the prompts themselves. */
  private readonly ofPrompts: LineShapes;

  constructor(
    private readonly comparing: Comparing,
    dialogues: readonly string[],
  ) {
    const replies = dialogues.map((dialogue) => {
      const { opening, exchanges } = parseTranscript(visibleText(dialogue));
      return [opening, ...exchanges.map(({ printed }) => printed)].map((reply) => shapesOf(reply, comparing));
    });
    const byPrompt = groupBy(
      replies.flatMap((each) => each.slice(0, -1)),
      (shapes) => JSON.stringify(shapes.at(-1)),
    );
    this.known = new LineShapes(replies.flat(2));
    this.ofPrompts = new LineShapes([...byPrompt.values()].flatMap(sharedShapes));
  }

  /** With `goesOn`, the program may ask for more after the expected text. */
  mismatch(expected: string, printed: string, goesOn = false): Mismatch | undefined {
    const isSurplus = (line: Token[]): boolean =>
      this.comparing.strictness === 'exact' || this.known.has(line);
    const isSurplusAtEnd = (line: Token[]): boolean => this.known.has(line) && !this.ofPrompts.has(line);
    return this.compare(expected, printed, isSurplus, goesOn ? isSurplusAtEnd : isSurplus);
  }

  /** The first line that the dialogue does not have, in a reply that has no mismatch. */
  extraLine(expected: string, printed: string, goesOn = false): string | undefined {
    const isWorthTelling = (line: Token[]): boolean => line.some(({ text }) => /[\p{L}\d]/u.test(text));
    return this.compare(expected, printed, isWorthTelling, goesOn ? () => false : isWorthTelling)?.printed
      ?.text;
  }

  private compare(
    expectedText: string,
    printedText: string,
    isSurplus: (line: Token[]) => boolean,
    isSurplusAtEnd: (line: Token[]) => boolean,
  ): Mismatch | undefined {
    const printed = linesOf(visibleText(printedText));
    const tokens = tokensOf(printed, this.comparing);
    const printedAt = (position: number): Mismatch['printed'] => {
      const line = tokens[position]?.line;
      return line === undefined ? undefined : { line, text: withoutBreak(printed[line]) };
    };

    let positions = [0];
    let previous: Mismatch['expected'];
    for (const [line, text] of linesOf(visibleText(expectedText)).entries()) {
      const pattern = patternOf(text, this.comparing);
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
    const last = skipHarmless(positions, tokens, isSurplusAtEnd).at(-1) as number;
    if (last === tokens.length) return undefined;
    return { expected: isLineStart(last, tokens) ? undefined : previous, printed: printedAt(last) };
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
  return inOrder(reached);
}

function isLineStart(position: number, tokens: readonly Token[]): boolean {
  return position >= tokens.length || tokens[position]?.line !== tokens[position - 1]?.line;
}

/** A line that holds only `{{...}}` may stand for no line at all. */
function isGap(line: string): boolean {
  return /^\s*\{\{\s*\.\.\.\s*\}\}\s*$/.test(line);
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
