import type { Match } from '../play/match.ts';
import type { Settings } from './report.ts';

/** What a benchmark needs to know about one game under one set of rules. */
export interface Benchmark {
  game: Match['game'];
  rules: Omit<Settings, 'games' | 'seed'>;
  /** Every secret, by number. */
  secrets: Int32Array;
  nameOf(secret: number): string;
  /** The strategies to play when none is named. */
  usualStrategies: string[];
  /** Throws an `InputError` for a strategy that is unknown or would take too long. */
  prepare(strategy: string): PreparedStrategy;
}

export interface PreparedStrategy {
  match: Match;
  /** Roughly what it needs: one core's time (unknown for a user's module), and each thread's memory. */
  seconds: number | undefined;
  megabytes: number;
}
