import { echoOf, hasWords, type LineMatch, LineReader } from '@gamemark/referee/reading';
import { escapeRegExp } from 'es-toolkit';
import type { MastermindAssignment, MastermindLine } from '../assignment/spec.ts';
import type { Printed } from './numbers.ts';

export interface Counts {
  perfect?: Printed;
  good?: Printed;
  isGuessedAt?: boolean;
}

/** Reads Mastermind's counts and guess numbers from the assignment's own lines and symbols. */
export class StatedCounts {
  readonly lines: LineReader<MastermindLine>;

  constructor(private readonly assignment: MastermindAssignment) {
    this.lines = new LineReader(assignment.lines, assignment, slotPatterns(assignment));
  }

  read(text: string, typed = ''): Counts & { turn?: Printed; nextTurn?: Printed } {
    const { lines, notation } = this.assignment;
    const found: Partial<Record<'perfect' | 'good' | 'total' | 'turn', Printed>> = {};
    let isGuessedAt = false;
    for (const id of ['turn', 'perfect', 'good', 'feedback'] as const) {
      const template = lines[id]?.text ?? '';
      const hasSymbols = template.includes('{symbols}');
      // A line that the handout does not state says nothing of what a student means by the same words.
      if (!lines[id]?.stated && !hasSymbols) continue;
      // Among symbols, or without words, only the line's own punctuation shows where its slots are.
      const needsWhole = (hasSymbols || !hasWords(template)) && template.trim() !== '{symbols}';
      const whole = needsWhole ? this.lines.find(id, text, 'whole') : [];
      const matches = whole.length > 0 || !hasWords(template) ? whole : this.lines.find(id, text);
      const match = notation.history === 'newest-first' ? matches[0] : matches.at(-1);
      for (const slot of ['perfect', 'good', 'total', 'turn'] as const) {
        const value = match?.slots[slot];
        if (match && value !== undefined) found[slot] = { value: Number(value), source: match.text };
      }
      isGuessedAt ||= hasSymbols && !(match && lines[id]?.stated);
      if (hasSymbols) Object.assign(found, this.readSymbols(match, text, typed));
    }
    const { total, perfect, turn } = found;
    const good = total && perfect ? { value: total.value - perfect.value, source: total.source } : found.good;
    return { perfect, good, isGuessedAt, turn, nextTurn: turn ? undefined : this.numberIn('next', text) };
  }

  /** The number that a stated line gives to the guess that it asks for, or that won. */
  numberIn(id: 'intro' | 'next' | 'win', text: string): Printed | undefined {
    const prompt = this.lines.lines[id]?.stated ? this.lines.find(id, text).at(-1) : undefined;
    return prompt?.slots.turn ? { value: Number(prompt.slots.turn), source: prompt.text } : undefined;
  }

  /** From the stated line or, where that is reworded or bare, from the last line that ends in symbols. */
  private readSymbols(match: LineMatch | undefined, text: string, typed: string): Counts | undefined {
    const { notation, rules } = this.assignment;
    const symbolRun = symbolsPattern(this.assignment);
    const runs = (before: string, after = '$'): string[] =>
      [...text.matchAll(new RegExp(`(?:${before})(${symbolRun})${after}`, 'gimu'))].map(
        (found) => found[1] ?? '',
      );
    const marks = [notation.symbols.perfect, notation.symbols.good, notation.symbols.none].filter(Boolean);
    const anyMark = new RegExp(marks.map(escapeRegExp).join('|'), 'giu');
    // A ruled line has far more marks than any count, however wrong.
    const hasMarks = (run: string): boolean => {
      const count = run.match(anyMark)?.length ?? 0;
      return count > 0 && count <= rules.holes ** 2;
    };
    // In a table of answers ours stands beside our guess, whose own letters may look like symbols.
    const beside = typed ? runs(echoOf(typed)) : [];
    const inTable = beside.some(hasMarks)
      ? beside.filter(hasMarks)
      : notation.history === 'none'
        ? []
        : beside;
    const places = [inTable, runs('^|[:=>]').filter(hasMarks), runs('\\[', '\\]').filter(hasMarks)];
    const bare = places.find((found) => found.length > 0) ?? [];
    const source = match?.slots.symbols ?? bare.at(notation.history === 'newest-first' ? 0 : -1);
    if (source === undefined) return undefined;
    const { perfect, good } = notation.symbols;
    // Symbols may differ in case alone, and one may begin with the other.
    const flags = perfect.toLowerCase() === good.toLowerCase() ? 'gu' : 'giu';
    const longestFirst = [perfect, good].sort((one, other) => other.length - one.length).map(escapeRegExp);
    const symbols = source.match(new RegExp(longestFirst.join('|'), flags)) ?? [];
    const isPerfect = new RegExp(`^${escapeRegExp(perfect)}$`, flags.slice(1));
    const perfects = symbols.filter((symbol) => isPerfect.test(symbol)).length;
    return { perfect: { value: perfects, source }, good: { value: symbols.length - perfects, source } };
  }
}

function slotPatterns(assignment: MastermindAssignment): Record<string, string> {
  const { notation, rules } = assignment;
  const color = notation.colorNames ? `(?:${notation.colorNames.map(escapeRegExp).join('|')})` : '\\d\\d??';
  const code = `[\\[('"]*${color}(?:[^\\p{L}\\p{N}\\n]{0,4}${color}){${rules.holes - 1}}[\\])'"]*`;
  return { guess: code, secret: '[^\\n]*?', colors: '.*?', symbols: symbolsPattern(assignment) };
}

function symbolsPattern({ notation }: MastermindAssignment): string {
  const { perfect, good, none, separator } = notation.symbols;
  const symbols = [perfect, good, none, separator]
    .filter(Boolean)
    .sort((one, other) => other.length - one.length);
  return `(?:${symbols.map(escapeRegExp).join('|')}|[ \\t:=>|,'"\\[\\]()])*`;
}
