import type { MastermindAssignment } from '@gamemark/assignments';
import { type Code, formatCode, formatColor, type MastermindLine } from '@gamemark/engine';
import { type Announcement, announcementIn, EndingReader, endsGame, objects } from './endings.ts';
import { hasWords, type LineMatch, LineReader } from './line-reader.ts';
import { type CountReading, type FoundNumber, numberNamed, numbersIn, type Printed } from './numbers.ts';
import type { Step } from './step.ts';
import { escapeForRegExp, readableEnd } from './text.ts';

export interface MastermindObservation extends Announcement {
  /** A count that is missing here was not printed. */
  perfect?: Printed;
  good?: Printed;
  /** The guess's number, from the assignment's own line. */
  turn?: Printed;
  /** The number that the stated prompt gives to the next guess. */
  nextTurn?: Printed;
  /** The numbers whose meaning is not known. */
  numbers: FoundNumber[];
  /** One of them may be a count that we could not read. */
  isDoubtful: boolean;
  isRefused: boolean;
  /** A count is missing that this program prints even when it is 0. */
  lacksCount: boolean;
  isOver: boolean;
}

type Counts = Pick<MastermindObservation, 'perfect' | 'good'>;
const NO_COUNTS: Counts = {};

/** Turns Mastermind moves into text, and a program's replies into observations. */
export class MastermindDialect {
  readonly lines: LineReader<MastermindLine>;
  readonly endings: EndingReader;
  private readonly printsZero = { perfect: false, good: false };
  private takenForZero = { perfect: false, good: false };
  private lastScore = '';
  private reading?: CountReading;
  private hasUnread = false;
  private hasRows = false;
  private isSettled = false;
  /** The words around the perfect count in the middle of a game. */
  private readonly usualWords = new Set<string>();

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

  statesOpening(text: string): boolean {
    return this.showsGame(text);
  }

  /** `isDue`: the guess is the secret, or the last that the rules allow. `mayWin`: it is legal, and could be the secret. */
  read(step: Step, { isDue = false, mayWin = false } = {}): MastermindObservation {
    const text = readableEnd(step.text);
    const announcement = this.endings.read(step, isDue);
    const stated = this.readStated(text, step.typed);
    const { holes } = this.assignment.rules;
    const isComplete =
      stated.perfect && stated.good && (stated.turn || stated.nextTurn || !this.assignment.lines.turn);
    const numbers = isComplete ? [] : numbersIn(this.rowOf(this.withoutKnownLines(text), step.typed), holes);
    const counts = this.countsIn(stated, numbers);
    const { saysWon } = announcement;
    const isScored = counts.perfect !== undefined || counts.good !== undefined;
    const isFull = counts.perfect?.value === holes;
    // An ending in unknown words still drops the prompt.
    const isOver = endsGame(announcement) || (announcement.next === 'other' && (isFull || isDue));
    const isRefusal = !isOver && !saysWon && objects(this.endings.novelties(text).join(' '));
    const names = numbers.find((number) => number === counts.perfect)?.names;
    const wordsAround = `${names?.['words-before']} ${names?.['words-after']}`;
    // A refusal or a farewell may hold numbers too, so there a count needs its stated or its usual words.
    const isUnsure =
      !stated.perfect && !stated.good && (isRefusal || isOver) && !this.usualWords.has(wordsAround);
    const score = `${counts.perfect?.value} ${counts.good?.value}`;
    const isSameAsLast = score === this.lastScore;
    this.lastScore = score;
    const mayBeRecap = saysWon && isOver && !isFull && (isSameAsLast || !this.answersBeforeWin(text));
    const { perfect, good } = mayBeRecap || isUnsure ? NO_COUNTS : counts;
    const mayRestart = this.assignment.replay?.automatic
      ? saysWon ||
        announcement.saysLost ||
        ((isDue || (mayWin && !isScored && this.printsZero.perfect)) &&
          this.endings.newLines(text).length > 0)
      : saysWon && this.lines.has('intro', text) && !this.lines.has('next', text);
    const isWinning = perfect ? perfect.value === holes : !good;
    // "Congratulations" beside a low count is only encouragement.
    const isWin = saysWon && (isOver || isWinning || this.lines.isWordedRightly('win', text));
    const goesOn = !isOver && !mayRestart && !isWin && !this.lines.has('lose', text);
    for (const count of ['perfect', 'good'] as const) {
      const value = { perfect, good }[count]?.value;
      this.printsZero[count] ||= value === 0;
      this.takenForZero[count] ||= goesOn && value === undefined && !this.printsZero[count];
    }
    const isUnread = goesOn && !isRefusal && !(perfect && good) && numbers.length > 0 && !this.reading;
    if (isOver && !step.ending && (isFull || (saysWon && isWinning))) this.endings.learnEnding(text);
    if (goesOn && !isFull) this.endings.learnTurn(text, isScored || (!this.reading && numbers.length > 0));
    if (goesOn && (!isWinning || (!isScored && !this.printsZero.perfect && (isUnread || !this.hasUnread))))
      this.endings.learnRoutine(text);
    this.hasUnread ||= isUnread;
    if (goesOn && names) this.usualWords.add(wordsAround);
    return {
      next: announcement.next,
      saysLost: announcement.saysLost,
      isAtMenu: announcement.isAtMenu,
      lacksCount: (!perfect && this.printsZero.perfect) || (!good && this.printsZero.good),
      saysWon: isWin,
      perfect,
      good,
      turn: mayBeRecap ? undefined : stated.turn,
      nextTurn: stated.nextTurn,
      numbers: numbers.filter((number) => number !== perfect && number !== counts.second),
      isDoubtful: isUnread && !(this.printsZero.perfect && this.printsZero.good),
      isRefused: isRefusal && !perfect && !good,
      isOver: isOver || mayRestart,
    };
  }

  /** Whether a reply has had numbers that may be counts in other words, and no reading has been looked for. */
  get needsReading(): boolean {
    return this.hasUnread && !this.isSettled && !(this.printsZero.perfect && this.printsZero.good);
  }

  /** Whether a count that was left out has been taken for 0, by a program that has since printed a 0. */
  get hasMisread(): boolean {
    const { takenForZero, printsZero } = this;
    const isZeroWrong =
      (takenForZero.perfect && printsZero.perfect) || (takenForZero.good && printsZero.good);
    return isZeroWrong || this.endings.hasMisread;
  }

  useReading(reading: CountReading | undefined): void {
    [this.reading, this.isSettled] = [reading, true];
  }

  /** Before play starts over with all that has been learnt. */
  forgetMisreadings(): void {
    this.takenForZero = { perfect: false, good: false };
  }

  /** The number that a stated line gives to the guess that it asks for, or that won. */
  numberIn(id: 'intro' | 'next' | 'win', text: string): Printed | undefined {
    const prompt = this.lines.lines[id]?.stated ? this.lines.find(id, text).at(-1) : undefined;
    return prompt?.slots.turn ? { value: Number(prompt.slots.turn), source: prompt.text } : undefined;
  }

  private countsIn(stated: Counts, numbers: readonly FoundNumber[]): Counts & { second?: Printed } {
    if (!this.reading) return stated;
    const { naming, isTotal } = this.reading;
    const perfect = stated.perfect ?? numberNamed(this.reading.perfect, naming, numbers);
    const second = stated.good ?? numberNamed(this.reading.good, naming, numbers);
    const good = second && isTotal ? { ...second, value: second.value - (perfect?.value ?? 0) } : second;
    return { perfect, good, second };
  }

  /** In a table of all the answers so far, ours is the row with our guess. */
  private rowOf(text: string, typed = ''): string {
    if (this.assignment.notation.history === 'none') return text;
    const guess = new RegExp((typed.match(/[\p{L}\p{N}]/gu) ?? []).join('[^\\p{L}\\p{N}]{0,6}'), 'iu');
    const rows = text.split('\n').flatMap((line) => (guess.test(line) ? line.replace(guess, '|') : []));
    const row = rows.findLast((each) => (each.match(/\d+/g) ?? []).length > 1);
    this.hasRows ||= row !== undefined;
    return row ?? (this.hasRows ? '' : text);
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
    const known = (['turn', 'perfect', 'good', 'feedback', 'next', 'peg', 'lose'] as const)
      .filter((id) => this.lines.lines[id]?.stated)
      .flatMap((id) => this.lines.find(id, text));
    return known.reduce((rest, match) => rest.replace(match.text, ''), text);
  }

  private readStated(
    text: string,
    typed = '',
  ): Pick<MastermindObservation, 'perfect' | 'good' | 'turn' | 'nextTurn'> {
    const { lines, notation } = this.assignment;
    const found: Partial<Record<'perfect' | 'good' | 'total' | 'turn', Printed>> = {};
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
      if (hasSymbols) Object.assign(found, this.readSymbols(match, text, typed));
    }
    const { total, perfect, turn } = found;
    const good = total && perfect ? { value: total.value - perfect.value, source: total.source } : found.good;
    return { perfect, good, turn, nextTurn: turn ? undefined : this.numberIn('next', text) };
  }

  /** From the stated line or, where that is reworded or bare, from the last line that ends in symbols. */
  private readSymbols(match: LineMatch | undefined, text: string, typed: string): Counts | undefined {
    const { notation } = this.assignment;
    const symbolRun = symbolsPattern(this.assignment);
    const trailing = (before: string): string[] =>
      [...text.matchAll(new RegExp(`(?:${before})(${symbolRun})$`, 'gimu'))].map((found) => found[1] ?? '');
    const marks = [notation.symbols.perfect, notation.symbols.good, notation.symbols.none].filter(Boolean);
    const hasMark = (found: string): boolean =>
      marks.some((mark) => found.toLowerCase().includes(mark.toLowerCase()));
    // In a table of answers ours stands beside our guess, whose own letters may look like symbols.
    const beside = typed ? trailing(escapeForRegExp(typed)) : [];
    const isInTable = beside.some(hasMark) || (beside.length > 0 && notation.history !== 'none');
    const bare = isInTable ? beside : trailing('^|[:=>]').filter(hasMark);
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
  return { guess: code, secret: '[^\\n]*?', colors: '.*?', symbols: symbolsPattern(assignment) };
}

function symbolsPattern({ notation }: MastermindAssignment): string {
  const { perfect, good, none, separator } = notation.symbols;
  const symbols = [perfect, good, none, separator]
    .filter(Boolean)
    .sort((one, other) => other.length - one.length);
  return `(?:${symbols.map(escapeForRegExp).join('|')}|[ \\t:=>|,'"\\[\\]()])*`;
}
