import { type Line, type Lines, parseTemplate } from '@gamemark/engine';
import { escapeRegExp, memoize } from 'es-toolkit';
import { distance } from 'fastest-levenshtein';
import type { Settings, Strictness } from '../checks/settings.ts';
import { cleanText, readableEnd } from './text.ts';

/** One printing of a line, with the text in each of its slots. */
export interface LineMatch {
  text: string;
  index: number;
  slots: Record<string, string | undefined>;
}

/** `whole` is like `text`, but the line stands alone. */
type Closeness = Strictness | 'whole';

/** Text in which a greater share of the characters differs is not taken for a try at the line. */
const MOST_DIFFERENT = 0.55;
const BETWEEN_ROWS = '[^]{0,600}?';
const NUMBER = '-?\\d+';
const WORD_CHARACTER = '[\\p{L}\\p{N}]';
const NOT_IN_A_WORD = `(?:(?<!${WORD_CHARACTER})|(?!${WORD_CHARACTER}))`;

/** Finds an assignment's lines in a program's output. */
export class LineReader<Id extends string> {
  private readonly patterns: Record<Closeness, Map<string, RegExp[]>> = {
    exact: new Map(),
    text: new Map(),
    words: new Map(),
    whole: new Map(),
  };

  /** `slotPatterns` says what each `slot`, or `line.slot`, can hold; any other slot holds a number. */
  constructor(
    readonly lines: Lines<Id>,
    private readonly comparing: Pick<Settings, 'strictness' | 'ignore'>,
    private readonly slotPatterns: Record<string, string>,
  ) {}

  /** Every printing of the line with the right words, by default whatever its case and punctuation. */
  find(id: Id, text: string, closeness: Closeness = 'words'): LineMatch[] {
    for (const pattern of this.patternsFor(id, closeness)) {
      const matches: LineMatch[] = [];
      for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
        if (match[0] === '') pattern.lastIndex++;
        else matches.push({ text: match[0], index: match.index, slots: match.groups ?? {} });
      }
      if (matches.length > 0) return matches;
    }
    return [];
  }

  has(id: Id, text: string): boolean {
    return this.patternsFor(id, 'words').some((pattern) => text.search(pattern) >= 0);
  }

  /** Whether the line is printed as the assignment's strictness demands. */
  isWordedRightly(id: Id, text: string): boolean {
    // A line without words has only its punctuation to go by.
    const { strictness } = this.comparing;
    const isWordless = strictness === 'words' && !hasWords(this.lines[id]?.text ?? '');
    return this.patternsFor(id, isWordless ? 'text' : strictness).some(
      (pattern) => text.search(pattern) >= 0,
    );
  }

  /** The printed text that most resembles the line as `expected`, and is no other line of the assignment. */
  closest(id: Id, expected: string, text: string): string | undefined {
    const wanted = expected.toLowerCase();
    const others = (Object.keys(this.lines) as Id[]).filter(
      (other) => other !== id && hasWords(this.lines[other]?.text ?? ''),
    );
    const isAnother = (line: string): boolean =>
      others.some((other) =>
        this.find(other, line).some((match) => match.text.length > line.trim().length - 4),
      );
    const lines = readableEnd(text)
      .split('\n')
      .filter((line) => !isAnother(line));
    const pairs = lines.slice(1).map((line, index) => `${lines[index]} ${line}`);
    let best: string | undefined;
    let least = MOST_DIFFERENT;
    for (const printed of [...lines, ...pairs].map((line) => line.trim())) {
      if (printed.length > 4 * wanted.length + 20) continue;
      const share = distance(printed.toLowerCase(), wanted) / Math.max(printed.length, wanted.length);
      if (share < least) [best, least] = [printed, share];
    }
    return best;
  }

  private patternsFor(id: Id, strictness: Closeness): RegExp[] {
    let patterns = this.patterns[strictness].get(id);
    if (!patterns) {
      const line: Line | undefined = this.lines[id];
      const templates = line ? [line.text, ...line.also].map(cleanText) : [];
      const slotOf = (slot: string): string =>
        this.slotPatterns[`${id}.${slot}`] ?? this.slotPatterns[slot] ?? NUMBER;
      // Extra output costs nothing, even between the rows of one stated line.
      const hasRows = (template: string): boolean =>
        /^(?:text|words)$/.test(strictness) && template.trim().includes('\n');
      const ignoresCase = strictness === 'words' || this.comparing.ignore?.includes('case') === true;
      const patternOf = (rows: string[]): RegExp => compile(rows, strictness, slotOf, ignoresCase);
      patterns = [
        ...templates.map((template) => patternOf([template])),
        ...templates.filter(hasRows).map((template) => patternOf(template.split('\n'))),
      ];
      this.patterns[strictness].set(id, patterns);
    }
    return patterns;
  }
}

export const hasWords = memoize((template: string) => /[\p{L}\p{N}]/u.test(template.replace(/\{\w+\}/g, '')));

const compiled = new Map<string, RegExp>();

function compile(
  rows: readonly string[],
  strictness: Closeness,
  slotOf: (slot: string) => string,
  ignoresCase: boolean,
): RegExp {
  const seen = new Set<string>();
  const piecesOf = (row: string): string[] =>
    parseTemplate(strictness === 'exact' ? row : row.trim()).flatMap((part) => {
      if ('text' in part) return fixedPieces(part.text, strictness);
      const name = seen.has(part.slot) ? '?:' : `?<${part.slot}>`;
      seen.add(part.slot);
      return [`(${name}${slotOf(part.slot)})`];
    });
  const source = rows
    .filter((row) => rows.length === 1 || hasWords(row))
    .map((row) => joinPieces(piecesOf(row), strictness, row.endsWith(' ')))
    .join(BETWEEN_ROWS);
  const flags = ignoresCase ? 'gimu' : 'gmu';
  // Unicode patterns are slow to compile, and a class shares them.
  const pattern = compiled.get(flags + source) ?? new RegExp(source || '(?!)', flags);
  compiled.set(flags + source, pattern);
  return pattern;
}

function fixedPieces(text: string, strictness: Closeness): string[] {
  if (strictness === 'exact') return [escapeRegExp(text)];
  if (strictness === 'whole') return [...text.replace(/[^\S\n]/g, '')].map(escapeRegExp);
  if (strictness === 'text') return [...text.replace(/\s/g, '')].map(escapeRegExp);
  const words = text.match(/[\p{L}\p{N}]+/gu);
  return words ?? [];
}

function joinPieces(pieces: string[], strictness: Closeness, isPrompt: boolean): string {
  if (strictness === 'exact') return `^${pieces.join('')}${isPrompt ? '' : '$'}`;
  if (pieces.length === 0) return '(?!)';
  if (strictness === 'whole') return `^[ \\t]*${pieces.join('[ \\t]*')}[ \\t]*$`;
  if (strictness === 'text') return pieces.join('\\s*');
  return `${NOT_IN_A_WORD}${pieces.join('[^\\p{L}\\p{N}]{0,80}?')}${NOT_IN_A_WORD}`;
}
