import { type PlaySpec, TALLY_SLOTS } from '@gamemark/engine';
import { type Board, type Code, formatCode, type Notation, type Score } from '@gamemark/engine/mastermind';
import type { Settings } from '@gamemark/referee';

/** How a game writes its answers, besides its codes. */
export interface GameNotation extends Notation {
  /** How `{secret}` shows each colour, if not as it is typed. */
  shownNames?: readonly string[];
  /** Each peg is typed on a line of its own, after the `peg` line. */
  onePegPerLine: boolean;
  /** What `{symbols}` is made of: perfect ones first, then good ones, then `none` for the rest. */
  symbols: { perfect: string; good: string; none: string; separator: string };
  /** Whether each answer reprints the earlier ones. */
  history: 'none' | 'oldest-first' | 'newest-first';
}

export interface MastermindRules extends Board {
  /** The numbers of colours that a student may choose, when the handout leaves it open. */
  colorRange: readonly [number, number] | null;
  guessLimit: number | null;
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

export interface MastermindSpec extends PlaySpec<MastermindLine> {
  game: 'mastermind';
  rules: MastermindRules;
  notation: GameNotation;
}

export type MastermindAssignment = Settings & MastermindSpec;

/** The fewest and the most colours that a program may have. */
export function colorRangeOf({ colors, colorRange }: MastermindRules): readonly [number, number] {
  return colorRange ?? [colors, colors];
}

/** A secret as an ending shows it. */
export function formatSecret(code: Code, notation: GameNotation): string {
  const { shownNames } = notation;
  return formatCode(code, shownNames ? { ...notation, colorNames: shownNames, separator: ' ' } : notation);
}

export function formatSymbols({ perfect, good }: Score, holes: number, { symbols }: GameNotation): string {
  return Array.from({ length: holes }, (_, index) => {
    if (index < perfect) return symbols.perfect;
    return index < perfect + good ? symbols.good : symbols.none;
  })
    .filter(Boolean)
    .join(symbols.separator);
}
