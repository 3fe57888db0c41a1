import type { MastermindAssignment } from '@gamemark/assignments';
import { type Code, formatCode, formatColor, type MastermindLine } from '@gamemark/engine';
import { type Announcement, announcementIn, EndingReader, endsGame, objects } from './endings.ts';
import { hasWords, type LineMatch, LineReader } from './line-reader.ts';
import { type Printed, readCountsLoosely } from './mastermind-counts.ts';
import type { Step } from './step.ts';
import { escapeForRegExp, readableEnd } from './text.ts';

export interface MastermindObservation extends Announcement {
  /** A count that is missing here was not printed. */
  perfect?: Printed;
  good?: Printed;
  /** The guess's number, from the assignment's own line. */
  turn?: Printed;
  /** Failing that, the numbers that could be it. */
  looseTurns: number[];
  isDoubtful: boolean;
  isRefused: boolean;
  /** A count is missing that this program prints even when it is 0. */
  lacksCount: boolean;
  isOver: boolean;
  /** A new game began without the player being asked. */
  restarts: boolean;
}

/** Turns Mastermind moves into text, and a program's replies into observations. */
export class MastermindDialect {
  readonly lines: LineReader<MastermindLine>;
  readonly endings: EndingReader;
  private readonly printsZero = { perfect: false, good: false };
  private lastScore = '';

  constructor(private readonly assignment: MastermindAssignment) {
    this.lines = new LineReader(assignment.lines, assignment.strictness, slotPatterns(assignment));
    this.endings = new EndingReader(this.lines);
  }

  /** The lines to type for a guess. */
  write(guess: Code): string[] {
    const { notation } = this.assignment;
    return notation.onePegPerLine
      ? guess.map((color) => formatColor(color, notation))
      : [formatCode(guess, notation)];
  }

  showsGame(text: string): boolean {
    return this.lines.has('intro', text) || this.lines.has('peg', text);
  }

  read(step: Step): MastermindObservation {
    const text = readableEnd(step.text);
    const announcement = this.endings.read(step);
    const stated = this.readStated(text);
    const isComplete = stated.perfect && stated.good && (stated.turn || !this.assignment.lines.turn);
    const { holes } = this.assignment.rules;
    const loose = isComplete ? undefined : readCountsLoosely(this.withoutKnownLines(text), holes, stated);
    const { saysWon } = announcement;
    // An ending in unknown words still drops the prompt, after a full count or in place of one.
    const isScored = [stated.perfect, stated.good, loose?.perfect, loose?.good].some(Boolean);
    const isFull = (stated.perfect ?? loose?.perfect)?.value === holes;
    const isUnscored = !isScored && this.printsZero.perfect && this.endings.alwaysPrompts && !objects(text);
    const isOver = endsGame(announcement) || (announcement.next === 'other' && (isFull || isUnscored));
    const isRefusal =
      !isOver &&
      !saysWon &&
      !stated.perfect &&
      !stated.good &&
      objects(this.endings.novelties(text).join(' '));
    // A refusal or a farewell may hold numbers too, so there only labelled ones count.
    const counts = loose?.isDoubtful && (isRefusal || isOver) ? undefined : loose;
    const score = `${stated.perfect?.value} ${stated.good?.value}`;
    const isSameAsLast = score === this.lastScore;
    this.lastScore = score;
    const mayBeRecap = saysWon && isOver && !isFull && (isSameAsLast || !this.answersBeforeWin(text));
    const perfect = mayBeRecap ? undefined : (stated.perfect ?? counts?.perfect);
    const good = mayBeRecap ? undefined : (stated.good ?? counts?.good);
    const restarts = saysWon && !isOver && this.lines.has('intro', text) && !this.lines.has('next', text);
    const isWinning = perfect ? perfect.value === holes : !good;
    this.printsZero.perfect ||= perfect?.value === 0;
    this.printsZero.good ||= good?.value === 0;
    // "Congratulations" beside a low count is only encouragement.
    const isWin = saysWon && (isOver || isWinning || this.lines.isWordedRightly('win', text));
    if (!isOver && !isWinning && !isWin && !this.lines.has('lose', text)) this.endings.learn(text);
    return {
      next: announcement.next,
      saysLost: announcement.saysLost,
      isAtMenu: announcement.isAtMenu,
      lacksCount: (!perfect && this.printsZero.perfect) || (!good && this.printsZero.good),
      saysWon: isWin,
      perfect,
      good,
      turn: mayBeRecap ? undefined : stated.turn,
      looseTurns: loose?.turns ?? [],
      isDoubtful: counts?.isDoubtful === true && !stated.perfect,
      isRefused: isRefusal && !perfect && !good,
      isOver: isOver || restarts,
      restarts,
    };
  }

  /** Whether the reply has one stated count, ahead of the win. Any other may be from a recap of the game. */
  private answersBeforeWin(text: string): boolean {
    const [count, another] = (['perfect', 'feedback'] as const).flatMap((id) => this.lines.find(id, text));
    if (!count || another) return false;
    const before = text.slice(0, count.index);
    return !announcementIn(before) && !this.lines.has('win', before);
  }

  /** The numbers in a line that we know are no counts. */
  private withoutKnownLines(text: string): string {
    const known = (['turn', 'next', 'peg', 'lose'] as const).flatMap((id) => this.lines.find(id, text));
    return known.reduce((rest, match) => rest.replace(match.text, ''), text);
  }

  private readStated(text: string): Pick<MastermindObservation, 'perfect' | 'good' | 'turn'> {
    const { lines, notation } = this.assignment;
    const found: Partial<Record<'perfect' | 'good' | 'total' | 'turn', Printed>> = {};
    for (const id of ['turn', 'perfect', 'good', 'feedback'] as const) {
      if (!lines[id]) continue;
      const template = lines[id].text;
      const hasSymbols = template.includes('{symbols}');
      // Among symbols, or without words, only the line's own punctuation shows where its slots are.
      const needsWhole = (hasSymbols || !hasWords(template)) && template.trim() !== '{symbols}';
      const whole = needsWhole ? this.lines.find(id, text, 'whole') : [];
      const matches = whole.length > 0 || !hasWords(template) ? whole : this.lines.find(id, text);
      const match = notation.history === 'newest-first' ? matches[0] : matches.at(-1);
      for (const slot of ['perfect', 'good', 'total', 'turn'] as const) {
        const value = match?.slots[slot];
        if (match && value !== undefined) found[slot] = { value: Number(value), source: match.text };
      }
      if (hasSymbols) Object.assign(found, this.readSymbols(match, text));
    }
    const prompt = found.turn ? undefined : this.lines.find('next', text).at(-1);
    if (prompt?.slots.turn) found.turn = { value: Number(prompt.slots.turn) - 1, source: prompt.text };
    const { total, perfect, turn } = found;
    const good = total && perfect ? { value: total.value - perfect.value, source: total.source } : found.good;
    return { perfect, good, turn };
  }

  /** From the stated line or, where that is reworded or bare, from the last line that ends in symbols. */
  private readSymbols(
    match: LineMatch | undefined,
    text: string,
  ): { perfect: Printed; good: Printed } | undefined {
    const { notation } = this.assignment;
    const trailing = new RegExp(`(?:^|[:=>])(${symbolsPattern(this.assignment)})$`, 'gimu');
    const marks = [notation.symbols.perfect, notation.symbols.good, notation.symbols.none].filter(Boolean);
    const bare = [...text.matchAll(trailing)]
      .map((found) => found[1])
      .filter((found) => marks.some((mark) => found?.toLowerCase().includes(mark.toLowerCase())));
    const source = match?.slots.symbols ?? bare.at(notation.history === 'newest-first' ? 0 : -1);
    if (source === undefined) return undefined;
    const { perfect, good } = notation.symbols;
    // Symbols may differ in case alone, and one may begin with the other.
    const flags = perfect.toLowerCase() === good.toLowerCase() ? 'gu' : 'giu';
    const longestFirst = [perfect, good].sort((one, other) => other.length - one.length).map(escapeForRegExp);
    const symbols = source.match(new RegExp(longestFirst.join('|'), flags)) ?? [];
    const isPerfect = new RegExp(`^${escapeForRegExp(perfect)}$`, flags.slice(1));
    const perfects = symbols.filter((symbol) => isPerfect.test(symbol)).length;
    return { perfect: { value: perfects, source }, good: { value: symbols.length - perfects, source } };
  }
}

function slotPatterns(assignment: MastermindAssignment): Record<string, string> {
  const { notation, rules } = assignment;
  const color = notation.colorNames
    ? `(?:${notation.colorNames.map(escapeForRegExp).join('|')})`
    : '\\d\\d??';
  const code = `[\\[('"]*${color}(?:[^\\p{L}\\p{N}\\n]{0,4}${color}){${rules.holes - 1}}[\\])'"]*`;
  return { guess: code, secret: code, colors: '.*?', symbols: symbolsPattern(assignment) };
}

function symbolsPattern({ notation }: MastermindAssignment): string {
  const { perfect, good, none, separator } = notation.symbols;
  const symbols = [perfect, good, none, separator]
    .filter(Boolean)
    .sort((one, other) => other.length - one.length);
  return `(?:${symbols.map(escapeForRegExp).join('|')}|[ \\t:=>|,'"\\[\\]()])*`;
}
