import type { Announcement, Step } from '@gamemark/referee/reading';
import {
  EndingReader,
  endsGame,
  hasWords,
  isBroken,
  LineReader,
  objects,
  readableEnd,
} from '@gamemark/referee/reading';
import type { HangmanAssignment, HangmanLine } from '../assignment/spec.ts';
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

/** How a move could end the game, so that an ending in unknown words is believed. */
export interface Prospects {
  win: boolean;
  lose: boolean;
  /** It is the word's last letter, or the last miss that the rules allow. */
  isEndingDue: boolean;
}

const SLOTS = {
  letter: '(?<![\\p{L}\\p{N}])[\\p{L}\\p{N}]',
  word: `[\\p{L}\\p{N}](?:[\\p{L}\\p{N}-]*|(?: [\\p{L}\\p{N}])+|[\\p{L}\\p{N}-]*(?: [\\p{L}\\p{N}]+){1,9}?)(?![\\p{L}\\p{N}])`,
  'not-letter.letter': '\\S+',
  'wrong-word.letter': '\\S+',
  'repeated.letter': '\\S+',
  board: '[^\\n]*?',
  guessed: '[^\\n]*',
};

/** Turns a Hangman program's replies into observations. */
export class HangmanParser {
  readonly lines: LineReader<HangmanLine>;
  readonly endings: EndingReader;

  constructor(readonly assignment: HangmanAssignment) {
    this.lines = new LineReader(assignment.lines, assignment, SLOTS);
    this.endings = new EndingReader(this.lines);
  }

  statesOpening(text: string): boolean {
    return hasWords(this.lines.lines.prompt?.text ?? '') && this.lines.has('prompt', text);
  }

  showsGame(text: string): boolean {
    if (hasWords(this.lines.lines.start?.text ?? '') && this.lines.has('start', text)) return true;
    return BoardTracker.showsBlanks(text.replace(/^\s*[-*]{10,}\s*$/gm, ''));
  }
}

/** Reads one game, from its opening on. */
export class HangmanGameReader {
  private readonly tracker: BoardTracker;
  private earlier = '';

  constructor(
    private readonly parser: HangmanParser,
    opening: string,
  ) {
    this.tracker = new BoardTracker(opening);
  }

  /** The lengths of word that the opening could be showing, with this sign for a blank if that is known. */
  openingLengths(blank?: string): number[] {
    return this.tracks
      .filter(({ isInOpening, style }) => isInOpening && style.symbol === (blank ?? style.symbol))
      .map(({ current }) => current.length);
  }

  get tracks(): readonly Track[] {
    return this.tracker.tracks;
  }

  board(fit: Fit): Track | undefined {
    return this.tracker.best(fit);
  }

  read(
    step: Step,
    letter: string,
    may: Prospects = { win: true, lose: true, isEndingDue: false },
  ): HangmanObservation {
    const { lines, endings, assignment } = this.parser;
    const text = readableEnd(step.text);
    // The complete word is no part of a prompt, and announces nothing even if it is "loser".
    // A known prompt keeps its words: "letter" would complete "_etter" too.
    const masked = endings.isKnownPrompt(text) ? text : this.tracker.maskWord(text, letter);
    const announcement = endings.read({ ...step, text: masked }, may.isEndingDue);
    const { next, saysWon, saysLost } = announcement;
    const isAnnounced = saysWon || saysLost;
    const wasRevealing = this.tracker.tracks.some(({ current }) => !isBlank(current));
    const mayRestart = isAnnounced || may.isEndingDue || (wasRevealing && may.lose);
    const restarts = mayRestart && next === 'guess' && this.showsNewBoard(text, letter);
    // "You got it!" may be about one letter. If the usual prompt follows, it is an ending only on a complete board.
    const isStated = isAnnounced && (endings.states('win', masked) || endings.states('lose', masked));
    const isSure = next !== 'other' || announcement.isAtMenu || isStated || endings.alwaysPrompts;
    const isClearlyOver = (endsGame(announcement) && isSure) || restarts;
    const dropsPrompt =
      next === 'other' &&
      (may.isEndingDue || (endings.alwaysPrompts && ((may.win && wasRevealing) || may.lose)));
    const mayBeOver = endsGame(announcement) || restarts || dropsPrompt;
    const claim = readClaim(text, lines);
    const says = claim?.says === 'both' ? undefined : claim?.says;
    this.tracker.update(text, { letter, says, isOver: mayBeOver, mayBeWon: !saysLost });
    const isUnfinished = says === 'miss' || (!this.isComplete() && this.showsRevealed());
    const hasRevealed = this.tracker.tracks.some(
      ({ boards }) => !isBlank(boards.at(-1) ?? '') && boards.at(-1) !== boards.at(-2),
    );
    const couldBeLost = may.lose && says !== 'hit' && !hasRevealed;
    const isOver = isClearlyOver || (mayBeOver && (couldBeLost || !isUnfinished));

    // A crash's stack trace quotes the source, whose words must not be taken for the secret.
    const isFinal = (isOver && !isBroken(step)) || isAnnounced;
    const earlierWords = new Set(isFinal ? tokensOf(this.earlier) : []);
    const observation: HangmanObservation = {
      ...announcement,
      saysWon: saysWon && (isOver || isStated || !isUnfinished),
      isOver,
      claim,
      counter: readCounter(text, lines, assignment.rules.missLimit),
      objects: lines.has('not-letter', text) || endings.newLines(text).some(objects),
      named: isFinal ? readNamedWords(text, lines, endings.novelties(text)) : [],
      newWords: isFinal ? tokensOf(text).filter((word) => !earlierWords.has(word)) : [],
    };
    const isWaiting = isOver && !step.ending && !restarts;
    if (isWaiting && this.isComplete()) endings.learnEnding(masked);
    if (!isOver && !lines.has('win', text) && !lines.has('lose', text) && !this.isComplete()) {
      endings.learnTurn(text, this.showsRevealed());
      if (!saysLost || next === 'guess') endings.learnRoutine(text);
    }
    this.earlier = text;
    return observation;
  }

  /** A program may start its next game unasked: blanks alone follow the ending, and this game's board does not. */
  private showsNewBoard(text: string, letter: string): boolean {
    const afterEnding = this.parser.endings.afterEnding(text) ?? '';
    const revealing = this.tracker.tracks.filter(({ current }) => !isBlank(current));
    // Whole lines, because an ending that names the word holds every part of it.
    const printed = afterEnding.split('\n');
    const showsOld = revealing.some(({ lines }) => printed.includes(lines.at(-1) ?? '\0'));
    if (showsOld || this.tracker.showsHit(afterEnding, letter)) return false;
    return BoardTracker.showsBlanks(afterEnding, revealing.length > 0 ? this.earlier : '');
  }

  /** Whether the latest turn printed a board with letters in it. */
  private showsRevealed(): boolean {
    return this.tracker.tracks.some(({ current, lines }) => !isBlank(current) && lines.at(-1) !== undefined);
  }

  private isComplete(): boolean {
    return this.tracker.candidates.some(({ current }) => !current.includes('_'));
  }
}

function tokensOf(text: string): string[] {
  const end = text.slice(-2000).toLowerCase();
  return end.match(/[\p{L}\p{N}]{2,}/gu) ?? [];
}
