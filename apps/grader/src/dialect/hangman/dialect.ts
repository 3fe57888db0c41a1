import type { HangmanAssignment } from '@gamemark/assignments';
import type { HangmanLine } from '@gamemark/engine';
import { type Announcement, EndingReader, endsGame, objects } from '../endings.ts';
import { hasWords, LineReader } from '../line-reader.ts';
import { isBroken, type Step } from '../step.ts';
import { readableEnd, sentencesOf } from '../text.ts';
import { BoardTracker, type Fit, isBlank, type Track } from './board-tracker.ts';
import { type Claim, type Counter, readClaim, readCounter, readNamedWords } from './claims.ts';

export interface HangmanObservation extends Announcement {
  isOver: boolean;
  claim?: Claim;
  counter?: Counter;
  /** The program objects to the guess. */
  objects: boolean;
  /** Only on the last turn. */
  named: { word: string; isStated: boolean }[];
  /** Every word of the last turn's text that earlier turns did not have, in lower case. */
  newWords: string[];
}

const SLOTS = {
  letter: '(?<![\\p{L}\\p{N}])[\\p{L}\\p{N}]',
  word: `[\\p{L}\\p{N}](?:[\\p{L}\\p{N}-]*|(?: [\\p{L}\\p{N}])+|[\\p{L}\\p{N}-]*(?: [\\p{L}\\p{N}]+){1,2}?)(?![\\p{L}\\p{N}])`,
  board: '[^\\n]*?',
  guessed: '[^\\n]*?',
};
/** A word, not a board. */
const NAMES_WORD = /\b(?:word|answer) (?:was|is)[^\w*]+(?<!-)[a-z\d]{2,}\b(?![*-])|\bgame over\b/;

/** Turns a Hangman program's replies into observations. */
export class HangmanDialect {
  readonly lines: LineReader<HangmanLine>;
  readonly endings: EndingReader;

  constructor(readonly assignment: HangmanAssignment) {
    this.lines = new LineReader(assignment.lines, assignment.strictness, SLOTS);
    this.endings = new EndingReader(this.lines);
  }

  showsGame(text: string): boolean {
    if (hasWords(this.lines.lines.start?.text ?? '') && this.lines.has('start', text)) return true;
    return BoardTracker.showsBlanks(text.replace(/^\s*[-*]{10,}\s*$/gm, ''));
  }
}

/** Reads one game, from its opening on. */
export class HangmanGameReader {
  private readonly tracker: BoardTracker;
  private readonly openingSentences: Set<string>;
  private earlier: string;

  constructor(
    private readonly dialect: HangmanDialect,
    opening: string,
  ) {
    this.tracker = new BoardTracker(opening);
    this.openingSentences = new Set(sentencesOf(opening));
    this.earlier = '';
  }

  /** The lengths of word that the opening could be showing. */
  get openingLengths(): number[] {
    return this.tracker.tracks.filter(({ isInOpening }) => isInOpening).map(({ current }) => current.length);
  }

  get tracks(): readonly Track[] {
    return this.tracker.tracks;
  }

  board(fit: Fit): Track | undefined {
    return this.tracker.best(fit);
  }

  /** `may` says how the move could end the game, so that an ending in unknown words is believed. */
  read(step: Step, letter: string, may = { win: true, lose: true }): HangmanObservation {
    const { lines, endings, assignment } = this.dialect;
    const text = readableEnd(step.text);
    const announcement = endings.read(step);
    const { next, saysWon, saysLost } = announcement;
    const isAnnounced = saysWon || saysLost;
    // A program may start its next game unasked.
    const hintsAtEnd = isAnnounced || endings.novelties(text).some((sentence) => NAMES_WORD.test(sentence));
    const restarts = hintsAtEnd && next === 'guess' && this.showsNewBoard(text, letter);
    const isClearlyOver = endsGame(announcement) || restarts;
    const dropsPrompt = next === 'other' && endings.alwaysPrompts && !objects(text.slice(-200));
    const mayBeOver = isClearlyOver || (dropsPrompt && (may.win || may.lose));
    const claim = readClaim(text, lines, mayBeOver ? 'all-but-stated' : this.openingSentences);
    const says = claim?.says === 'both' ? undefined : claim?.says;
    this.tracker.update(text, { letter, says, isOver: mayBeOver, mayBeWon: !saysLost });
    const isUnfinished =
      says === 'miss' ||
      (!this.isComplete() &&
        this.tracker.tracks.some(({ current, lines }) => !isBlank(current) && lines.at(-1) !== undefined));
    const hasRevealed = this.tracker.tracks.some(
      ({ boards }) => !isBlank(boards.at(-1) ?? '') && boards.at(-1) !== boards.at(-2),
    );
    const couldBeLost = may.lose && says !== 'hit' && !hasRevealed;
    const isOver = isClearlyOver || (mayBeOver && (couldBeLost || !isUnfinished));

    // A stack trace quotes source, not the word.
    const isFinal = (isOver && !isBroken(step)) || isAnnounced;
    // "Letters already used: a b" is printed on every turn, and objects to nothing.
    const earlier = this.earlier.toLowerCase();
    const fresh = endings.novelties(text).filter((sentence) => !earlier.includes(sentence.slice(0, 20)));
    const observation: HangmanObservation = {
      ...announcement,
      isOver,
      claim,
      counter: readCounter(text, lines, assignment.rules.missLimit),
      objects: lines.has('not-letter', text) || fresh.some(objects),
      named: isFinal ? readNamedWords(text, lines, endings.novelties(text)) : [],
      newWords: isFinal ? wordsOf(text).filter((word) => !wordsOf(this.earlier).includes(word)) : [],
    };
    if (!isOver && !lines.has('win', text) && !lines.has('lose', text) && !this.isComplete()) {
      if (!saysLost || next === 'guess') endings.learn(text);
    }
    this.earlier = text;
    return observation;
  }

  /** Blanks alone follow the ending, and this game's board does not. */
  private showsNewBoard(text: string, letter: string): boolean {
    const ending = text.search(/\b(?:you (?:win|won|lose|lost)|congr|word (?:was|is)|game over)/i);
    const afterEnding = text.slice(Math.max(0, ending));
    const revealing = this.tracker.tracks.filter(({ current }) => !isBlank(current));
    // Whole lines, because an ending that names the word holds every part of it.
    const printed = afterEnding.split('\n');
    const showsOld = revealing.some(({ lines }) => printed.includes(lines.at(-1) ?? '\0'));
    if (showsOld || this.tracker.showsHit(afterEnding, letter)) return false;
    return BoardTracker.showsBlanks(afterEnding, revealing.length > 0 ? this.earlier : '');
  }

  private isComplete(): boolean {
    return this.tracker.tracks.some(({ current }) => !current.includes('_'));
  }
}

function wordsOf(text: string): string[] {
  return (
    text
      .slice(-2000)
      .toLowerCase()
      .match(/[\p{L}\p{N}]{2,}/gu) ?? []
  );
}
