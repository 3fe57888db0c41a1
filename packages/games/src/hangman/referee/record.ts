import type { GameRecord, Turn } from '@gamemark/referee/play';
import type { HangmanObservation } from '../reading/parser.ts';

/** A `letter` may be one that was guessed before; `line` is a letter with more characters after it, and
 * `other-case` one in the case that we do not usually type. */
export type MoveKind = 'letter' | 'non-letter' | 'line' | 'other-case' | 'right-word' | 'wrong-word';

export interface Move {
  kind: MoveKind;
  typed: string;
}

export interface HangmanTurn extends Turn, HangmanObservation {
  kind: MoveKind;
  typed: string;
  /** The guessed letter in lower case, or nothing for a move that guesses none. */
  letter: string;
  isRepeat: boolean;
}

export type HangmanGame = GameRecord<HangmanTurn>;

/** A turn with what the board did on it. */
export interface Shown {
  turn: HangmanTurn;
  before?: string;
  board?: string;
  /** The printed line with the board, if this turn printed one. */
  line?: string;
  grew: boolean;
}

/** What one game shows, once its board has been told from the art. */
export interface Study {
  game: HangmanGame;
  shown: Shown[];
  openingLengths: number[];
  /** How the program draws a blank. */
  blank: string;
  /** In lower case, where it is beyond doubt. */
  word?: string;
  /** As the student's list has it. */
  spelling?: string;
  /** A word that the ending named, though the game was not played with it. */
  misnamed?: string;
}
