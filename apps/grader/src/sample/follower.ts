import type { Step } from '../dialect/step.ts';
import type { Verdict } from '../judge/verdict.ts';
import type { Dialect, Game, Turn } from '../referee/game.ts';

/** Something wrong with a step, at the printed line that holds `on`. */
export interface Finding {
  step: Step;
  note: string;
  on?: string;
}

/** Reads and judges games whose moves come from a sample, not from the referee. */
export interface Follower<T extends Turn> {
  dialect: Dialect;
  linesPerMove: number;
  /** Whether the text ends a game in the assignment's own words. */
  endsGame(text: string): boolean;
  follow(game: Game<T>): {
    read(step: Step, lines: readonly string[]): T;
    judge(): { verdicts: (Verdict | undefined)[]; findings: Finding[] };
  };
}
