import { type Lines, type Question, type Replay, TALLY_SLOTS } from '../dialogue/spec.ts';
import type { Board } from './rules.ts';

export interface MastermindRules extends Board {
  /** The numbers of colours that a student may choose, when the handout leaves it open. */
  colorRange: readonly [number, number] | null;
  guessLimit: number | null;
}

export interface Notation {
  /** What is typed for each colour; without it, numbers from `firstColor`. */
  colorNames: readonly string[] | null;
  /** How `{secret}` shows each colour, if not as it is typed. */
  shownNames?: readonly string[];
  firstColor: number;
  /** Between the pegs of a guess; empty when they are packed. */
  separator: string;
  /** Each peg is typed on a line of its own, after the `peg` line. */
  onePegPerLine: boolean;
  /** What `{symbols}` is made of: perfect ones first, then good ones, then `none` for the rest. */
  symbols: { perfect: string; good: string; none: string; separator: string };
  /** Whether each answer reprints the earlier ones. */
  history: 'none' | 'oldest-first' | 'newest-first';
}

/** Each line, in the order printed, with the slots that it may hold. */
export const MASTERMIND_LINES = {
  welcome: ['holes', 'colors', 'limit'],
  intro: ['holes', 'colors', 'limit', 'turn', 'left'],
  peg: ['peg'],
  invalid: ['holes', 'colors'],
  turn: ['turn', 'guess'],
  perfect: ['perfect'],
  good: ['good'],
  feedback: ['turn', 'guess', 'perfect', 'good', 'total', 'symbols', 'left'],
  next: ['turn', 'left', 'limit'],
  win: ['turn', 'secret'],
  lose: ['secret', 'limit'],
  again: [],
  goodbye: TALLY_SLOTS,
} as const;

export type MastermindLine = keyof typeof MASTERMIND_LINES;

export interface MastermindSpec {
  game: 'mastermind';
  rules: MastermindRules;
  notation: Notation;
  lines: Lines<MastermindLine>;
  questions: readonly Question[];
  replay: Replay | null;
}

/** The fewest and the most colours that a program may have. */
export function colorRangeOf({ colors, colorRange }: MastermindRules): readonly [number, number] {
  return colorRange ?? [colors, colors];
}
