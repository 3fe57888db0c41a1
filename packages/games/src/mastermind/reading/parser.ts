import { type Code, formatCode, formatColor } from '@gamemark/engine/mastermind';
import type { Announcement, Step } from '@gamemark/referee/reading';
import {
  announcementIn,
  EndingReader,
  echoOf,
  endsGame,
  type LineReader,
  objects,
  readableEnd,
} from '@gamemark/referee/reading';
import type { MastermindAssignment, MastermindLine } from '../assignment/spec.ts';
import { type CountReading, type FoundNumber, numberNamed, numbersIn, type Printed } from './numbers.ts';
import { type Counts, StatedCounts } from './stated-counts.ts';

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
  /** The counts are from symbols that stand in no stated line, so they may be something else. */
  isGuessedAt?: boolean;
  isRefused: boolean;
  /** A count is missing that this program prints even when it is 0. */
  lacksCount: boolean;
  isOver: boolean;
}

/** How a guess could end the game, so that an ending in unknown words is believed. */
interface Prospects {
  /** It is the secret, or the last guess that the rules allow. */
  isEndingDue?: boolean;
  /** It is legal, and could be the secret. */
  mayWin?: boolean;
}

interface FoundCounts extends Counts {
  /** The number that gave the good count, which may be a total. */
  second?: Printed;
  /** The words around an unstated perfect count. */
  words: string;
}

const NO_COUNTS: Counts = {};

/** Turns Mastermind moves into text, and a program's replies into observations. */
export class MastermindParser {
  readonly lines: LineReader<MastermindLine>;
  readonly stated: StatedCounts;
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
    this.stated = new StatedCounts(assignment);
    this.lines = this.stated.lines;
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

  read(step: Step, prospects: Prospects = {}): MastermindObservation {
    const { endings, lines, printsZero } = this;
    const text = readableEnd(step.text);
    const announcement = endings.read(step, prospects.isEndingDue);
    const { saysWon, saysLost, isAtMenu, next } = announcement;
    const stated = this.stated.read(text, step.typed);
    const { holes } = this.assignment.rules;
    const isComplete = stated.perfect && stated.good && (stated.turn || stated.nextTurn || !lines.lines.turn);
    const numbers = isComplete
      ? []
      : numbersIn(this.rowOf(this.withoutKnownLines(text), step.typed), this.assignment);
    const counts = this.countsIn(stated, numbers);
    const isFull = counts.perfect?.value === holes;

    // An ending in unknown words still drops the prompt.
    const hasEnded =
      endsGame(announcement) || (next === 'other' && (isFull || prospects.isEndingDue === true));
    const isOver = hasEnded || this.restarts(text, announcement, counts, prospects);
    const isRefusal = !hasEnded && !saysWon && objects(endings.novelties(text).join(' '));
    // A refusal or a farewell may hold numbers too, so there a count needs its stated or its usual words.
    const isUnsure =
      (isRefusal || hasEnded) && !stated.perfect && !stated.good && !this.usualWords.has(counts.words);
    const isRecap = this.isRecap(text, counts, saysWon && hasEnded && !isFull);
    const { perfect, good } = isRecap || isUnsure ? NO_COUNTS : counts;
    const mayBeWinning = perfect ? isFull : !good;
    // "Congratulations" beside a low count is only encouragement.
    const isWin = saysWon && (hasEnded || mayBeWinning || lines.isWordedRightly('win', text));
    const goesOn = !isOver && !isWin && !lines.has('lose', text);
    const isUnread = goesOn && !isRefusal && !(perfect && good) && numbers.length > 0 && !this.reading;

    this.learnZeros({ perfect, good }, goesOn);
    if (hasEnded && !step.ending && (isFull || (saysWon && mayBeWinning))) endings.learnEnding(text);
    if (goesOn && !isFull) this.learnTurn(text, counts, isUnread);
    return {
      next,
      saysLost,
      isAtMenu,
      lacksCount: (!perfect && printsZero.perfect) || (!good && printsZero.good),
      saysWon: isWin,
      perfect,
      good,
      turn: isRecap ? undefined : stated.turn,
      nextTurn: stated.nextTurn,
      numbers: numbers.filter((number) => number !== perfect && number !== counts.second),
      isDoubtful: isUnread && !(printsZero.perfect && printsZero.good),
      isGuessedAt: stated.isGuessedAt,
      isRefused: isRefusal && !perfect && !good,
      isOver,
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

  private countsIn(stated: Counts, numbers: readonly FoundNumber[]): FoundCounts {
    if (!this.reading) return { ...stated, words: '' };
    const { naming, isTotal } = this.reading;
    const first = numberNamed(this.reading.perfect, naming, numbers);
    const perfect = stated.perfect ?? first;
    const second = stated.good ?? numberNamed(this.reading.good, naming, numbers);
    const good = second && isTotal ? { ...second, value: second.value - (perfect?.value ?? 0) } : second;
    return {
      perfect,
      good,
      second,
      words: first ? `${first.names['words-before']} ${first.names['words-after']}` : '',
    };
  }

  /** Whether the next game has started unasked. */
  private restarts(
    text: string,
    { saysWon, saysLost }: Announcement,
    counts: Counts,
    { isEndingDue, mayWin }: Prospects,
  ): boolean {
    if (!this.assignment.replay?.automatic)
      return saysWon && this.lines.has('intro', text) && !this.lines.has('next', text);
    const lacksCounts = !counts.perfect && !counts.good && this.printsZero.perfect;
    const mayEnd = isEndingDue === true || (mayWin === true && lacksCounts);
    return saysWon || saysLost || (mayEnd && this.endings.newLines(text).length > 0);
  }

  private learnZeros(counts: Counts, goesOn: boolean): void {
    for (const count of ['perfect', 'good'] as const) {
      this.printsZero[count] ||= counts[count]?.value === 0;
      this.takenForZero[count] ||= goesOn && !counts[count] && !this.printsZero[count];
    }
  }

  private learnTurn(text: string, { perfect, good, words }: FoundCounts, isUnread: boolean): void {
    const isAnswer = perfect !== undefined || good !== undefined || isUnread;
    this.endings.learnTurn(text, isAnswer);
    // Where other replies have numbers, one without any may be a refusal or an ending.
    if (isAnswer || !(this.printsZero.perfect || this.hasUnread)) this.endings.learnRoutine(text);
    this.hasUnread ||= isUnread;
    if (words) this.usualWords.add(words);
  }

  /** In a table of all the answers so far, ours is the row with our guess. */
  private rowOf(text: string, typed = ''): string {
    const { history } = this.assignment.notation;
    if (history === 'none') return text;
    const guess = new RegExp(echoOf(typed), 'iu');
    const rows = text.split('\n').flatMap((line) => (guess.test(line) ? line.replace(guess, '|') : []));
    const row = rows
      .filter((each) => (each.match(/\d+/g) ?? []).length > 1)
      .at(history === 'newest-first' ? 0 : -1);
    this.hasRows ||= row !== undefined;
    return row ?? (this.hasRows ? '' : text);
  }

  /** Whether counts beside a win would be those of earlier guesses: all are, but one new stated count ahead of it. */
  private isRecap(text: string, { perfect, good }: Counts, isWin: boolean): boolean {
    const [last, score] = [this.lastScore, `${perfect?.value} ${good?.value}`];
    this.lastScore = score;
    if (!isWin) return false;
    const [count, another] = (['perfect', 'feedback'] as const).flatMap((id) => this.lines.find(id, text));
    if (score === last || !count || another) return true;
    const before = text.slice(0, count.index);
    return announcementIn(before) !== undefined || this.lines.has('win', before);
  }

  /** The numbers in a line that we know are no counts. */
  private withoutKnownLines(text: string): string {
    const known = (['turn', 'perfect', 'good', 'feedback', 'next', 'peg', 'lose'] as const)
      .filter((id) => this.lines.lines[id]?.stated)
      .flatMap((id) => this.lines.find(id, text));
    return known.reduce((rest, match) => rest.replace(match.text, ''), text);
  }
}
