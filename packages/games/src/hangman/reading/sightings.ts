import { BLANK } from '@gamemark/engine/hangman';
import { readableEnd } from '@gamemark/referee/reading';
import { escapeRegExp, memoize } from 'es-toolkit';

/** How a blank is drawn: `__` is the symbol `_` at width 2. */
export interface BlankStyle {
  symbol: string;
  width: number;
}

/** A stretch of text that could be the board. */
export interface Sighting {
  /** In lower case, with `BLANK` for a blank. */
  cells: string;
  /** The printed line that it ends on. */
  line: string;
  wraps: boolean;
  /** It stops short of more blanks that are drawn just like its own. */
  isRagged: boolean;
}

interface Token {
  cells: string;
  /** What stands between it and the token before; missing when they cannot be of one board. */
  gap?: string;
  line: string;
}

const LONGEST_WORD = 45;
export const USUAL_SYMBOLS = ['_', '-', '*'];
const NEVER_A_BLANK = /[\p{L}\p{N}\p{C}\s,'"|[\]():/\\!<>]/u;
/** Slots for the wrong letters look just like a board, but for their label. */
const WRONG_LETTERS =
  /\b(?:miss(?:es|ed)|wrong|incorrect|used|tried)(?: (?:letters|guesses))? ?: *(?:\b\w\b[ ,]*|\w*[_*-][\w*-]* ?)+/gi;
const GAP = /^[ \t,'"|[\]()-]{0,6}(?:\n[ \t,'"|[\]()]{0,40})?$/;

/** The ways in which this text could be drawing blanks. */
export function stylesIn(text: string): BlankStyle[] {
  const symbols = new Set([...withBoxesAsBlanks(text)].filter((character) => !NEVER_A_BLANK.test(character)));
  if (/\bx(?: ?x){2,}\b/i.test(text)) symbols.add('x');
  return [...symbols].flatMap((symbol) => {
    const doubled = [2, 3].filter((width) =>
      text.includes(`${symbol.repeat(width)} ${symbol.repeat(width)}`),
    );
    return [1, ...doubled].map((width) => ({ symbol, width }));
  });
}

/** Every stretch of blanks and letters that holds a blank. Whole words count only if made of `guessed`. */
export function sightingsIn(text: string, style: BlankStyle, guessed: readonly string[]): Sighting[] {
  const tokens = tokensIn(withBoxesAsBlanks(text), style, guessed);
  const sightings: Sighting[] = [];
  for (let first = 0; first < tokens.length; first++) {
    let cells = '';
    const gaps: string[] = [];
    for (let last = first; last < tokens.length; last++) {
      const { cells: more, gap, line } = tokens[last] as Token;
      if (last > first && gap === undefined) break;
      if (last > first) gaps.push(gap as string);
      cells += more;
      if (cells.length > LONGEST_WORD) break;
      if (cells.length < 2 || !cells.includes(BLANK)) continue;
      const continues = (neighbour: Token | undefined, between: string | undefined): boolean =>
        neighbour?.cells.includes(BLANK) === true && between !== undefined && gaps.includes(between);
      const next = tokens[last + 1];
      const isRagged = continues(tokens[first - 1], tokens[first]?.gap) || continues(next, next?.gap);
      sightings.push({ cells, line, isRagged, wraps: gaps.some((each) => each.includes('\n')) });
    }
  }
  return sightings;
}

/** Whether the text spells out `word`, joined or spaced. */
export function spellsOut(text: string, word: string): boolean {
  const spelled = [...word].map(escapeRegExp).join('[\\s,\'"|\\[\\]()-]{0,8}');
  return new RegExp(`(?<![a-z\\d]|\\b_ )${spelled}(?![a-z\\d]| _\\b)`, 'i').test(
    splitGluedWords(readableEnd(text)),
  );
}

/** The same, with one spacing throughout: "No, b" does not spell "nob". */
export function spellsOutEvenly(text: string, word: string): boolean {
  const [first = '', ...rest] = [...word].map(escapeRegExp);
  const even = new RegExp(`${first}(?<gap>[^a-z\\d]{0,8})${rest.join('\\k<gap>')}`, 'i');
  return spellsOut(text, word) && even.test(readableEnd(text));
}

const tokenPattern = memoize(
  (symbol: string) => new RegExp(`(?:[\\p{L}\\p{N}]|${escapeRegExp(symbol)})+`, 'gu'),
);

function tokensIn(printed: string, { symbol, width }: BlankStyle, guessed: readonly string[]): Token[] {
  if (symbol !== 'x' && !printed.includes(symbol)) return [];
  const text = splitGluedWords(printed).replace(WRONG_LETTERS, '.');

  const tokens: Token[] = [];
  let end = -Infinity;
  for (const { 0: token, index } of text.matchAll(tokenPattern(symbol))) {
    const pieces = token.toLowerCase().split(symbol.repeat(width));
    if (pieces.some((piece) => piece.includes(symbol))) continue;
    const cells = pieces.join(BLANK);
    if (pieces.length === 1 && cells.length > 1 && ![...cells].every((letter) => guessed.includes(letter)))
      continue;
    const between = index - end < 50 ? text.slice(end, index) : undefined;
    const isJoined = between !== undefined && GAP.test(between) && !between.includes(symbol);
    end = index + token.length;
    const lineEnd = text.indexOf('\n', end);
    const line = text.slice(text.lastIndexOf('\n', index) + 1, lineEnd < 0 ? undefined : lineEnd);
    tokens.push({
      cells,
      gap: isJoined ? between.replace(/\n.*/s, '\n').replace(/.*\n/s, '\n') : undefined,
      line,
    });
  }
  return tokens;
}

function withBoxesAsBlanks(text: string): string {
  return readableEnd(text).replace(/\[ \]|\( \)/g, '[_]');
}

/** A prompt printed straight after the board, as in `-e--eYour guess`. */
function splitGluedWords(text: string): string {
  return text.replace(/(?<=[a-z_*-])(?=[A-Z][a-z]+[ :!.?])/g, ':');
}
