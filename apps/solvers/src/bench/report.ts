import type { FaultKind } from '../strategy/fault.ts';

/** What `bench --format json` prints, and what a baseline holds. */
export interface Report {
  schema: 1;
  game: 'mastermind' | 'hangman';
  settings: Settings;
  results: Result[];
  faults: Fault[];
}

/** Two reports are comparable when these are equal. */
export interface Settings {
  holes?: number;
  colors?: number;
  repeats?: boolean;
  guessLimit?: number | null;
  missLimit?: number;
  words?: number;
  wordsDigest?: string;
  holdOut?: number;
  split?: string;
  games: number | 'all';
  seed: number;
}

export type Interval = [low: number, high: number];
/** How many games ended on each count. */
export type Histogram = Record<number, number>;

export interface Result {
  strategy: string;
  effort?: number;
  games: number;
  /** Whether the games were all that there are, so that the figures have no sampling error. */
  exact: boolean;
  wins: number;
  winRate: number;
  winRateInterval: Interval;
  totalGuesses: number;
  meanGuesses: number;
  meanGuessesInterval: Interval;
  maxGuesses: number;
  histogram: Histogram;
  /** Hangman only. */
  totalMisses?: number;
  meanMisses?: number;
  meanMissesInterval?: Interval;
  maxMisses?: number;
  missHistogram?: Histogram;
  hardest: HardSecret[];
  seconds: number;
}

export interface HardSecret {
  secret: string;
  won: boolean;
  guesses: number;
  misses?: number;
}

export interface Fault {
  strategy: string;
  kind: FaultKind;
  message: string;
}
