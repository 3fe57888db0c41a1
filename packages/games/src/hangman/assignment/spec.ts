import { type PlaySpec, TALLY_SLOTS } from '@gamemark/engine';
import type { HangmanRules } from '@gamemark/engine/hangman';
import type { Settings } from '@gamemark/referee';

/** Each line with the slots that it may hold. `board` is the word with its blanks. */
export const HANGMAN_LINES = {
  welcome: ['limit'],
  start: ['board', 'length', 'limit'],
  prompt: ['board', 'left', 'misses', 'limit', 'guessed'],
  hit: ['letter'],
  miss: ['letter'],
  'wrong-word': ['letter'],
  repeated: ['letter'],
  'not-letter': ['letter'],
  counter: ['misses', 'left', 'limit'],
  progress: ['board', 'misses', 'left', 'limit', 'guessed'],
  win: ['word', 'misses'],
  lose: ['word', 'limit'],
  again: [],
  goodbye: TALLY_SLOTS,
} as const;

export type HangmanLine = keyof typeof HANGMAN_LINES;

/** Rules that a handout can leave to the student. Our own game follows `rules` regardless. */
export const OPEN_RULES = ['missLimit', 'wordGuess', 'repeatedGuess', 'nonLetter'] as const;

export interface HangmanSpec extends PlaySpec<HangmanLine> {
  game: 'hangman';
  rules: HangmanRules;
  open: readonly (typeof OPEN_RULES)[number][];
  /** How our game draws the board. A student's blanks may look any way. */
  notation: { blank: string; separator: string };
  /** What the student's own list must hold: `count` words of `length` letters or more. */
  wordList: { count: number; length: number } | null;
  /** The words that our game draws from; without them, the classroom list. */
  words: readonly string[] | null;
}

export type HangmanAssignment = Settings & HangmanSpec;
