import type { HangmanAssignment } from '@gamemark/assignments';
import type { HangmanLine } from '@gamemark/engine';
import type { Dialect, Step } from '../../referee/game.ts';
import { type Announcement, EndingReader } from '../endings.ts';
import { LineReader } from '../line-reader.ts';
import { readableEnd, sentencesOf } from '../text.ts';
import { BoardTracker, type Fit, type Track } from './board-tracker.ts';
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
const OBJECTION =
  /\b(?:invalid|already|single|one (?:letter|character)|not a (?:valid )?letter|only|must|please)\b/;

/** Turns a Hangman program's replies into observations. */
export class HangmanDialect implements Dialect {
  readonly lines: LineReader<HangmanLine>;
  readonly endings: EndingReader;

  constructor(readonly assignment: HangmanAssignment) {
    this.lines = new LineReader(assignment.lines, assignment.strictness, SLOTS);
    this.endings = new EndingReader(this.lines);
  }

  showsGame(text: string): boolean {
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

  read(step: Step, letter: string): HangmanObservation {
    const { lines, endings, assignment } = this.dialect;
    const text = readableEnd(step.text);
    const announcement = endings.read(step);
    const { next, saysWon, saysLost } = announcement;
    const isAnnounced = saysWon || saysLost;
    // A program may start its next game unasked.
    const restarts = isAnnounced && next === 'guess' && this.showsNewBoard(text);
    const isOver = next === 'nothing' || next === 'again' || (isAnnounced && next !== 'guess') || restarts;
    const claim = readClaim(text, lines, isOver ? 'all-but-stated' : this.openingSentences);
    const says = claim?.says === 'both' ? undefined : claim?.says;
    this.tracker.update(text, { letter, says, isOver, mayBeWon: !saysLost });

    const isFinal = isOver || isAnnounced;
    const fresh = sentencesOf(text).filter((sentence) => !this.openingSentences.has(sentence));
    const observation: HangmanObservation = {
      ...announcement,
      isOver,
      claim,
      counter: readCounter(text, lines, assignment.rules.missLimit),
      objects: lines.has('not-letter', text) || fresh.some((sentence) => OBJECTION.test(sentence)),
      named: isFinal ? readNamedWords(text, lines) : [],
      newWords: isFinal ? wordsOf(text).filter((word) => !wordsOf(this.earlier).includes(word)) : [],
    };
    if (!isOver && !lines.has('win', text) && !lines.has('lose', text) && !this.isComplete()) {
      if (!saysLost || next === 'guess') endings.learn(text);
    }
    this.earlier = text;
    return observation;
  }

  private showsNewBoard(text: string): boolean {
    const afterEnding = text.slice(Math.max(0, text.search(/\b(?:you|congr|word was|game over)/i)));
    return BoardTracker.showsBlanks(afterEnding, this.earlier) && this.repeatsOpening(afterEnding);
  }

  /** Its last lines are those of an opening: blanks, then the prompt, with no board of this game after them. */
  private repeatsOpening(text: string): boolean {
    const revealed = this.tracker.tracks.flatMap(({ lines, current }) =>
      /[^_]/.test(current) ? lines.slice(-1) : [],
    );
    return !revealed.some((line) => line && text.includes(line));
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
