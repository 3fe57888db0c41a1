export interface Line {
  /** A template. It is printed with a line break after it, unless it ends in a space. */
  text: string;
  /** Whether the handout states it, so that its wording is marked. */
  stated: boolean;
  /** Other wordings that earn the points too. */
  also: readonly string[];
}

export type Lines<Id extends string> = Partial<Record<Id, Line>>;

/** Something asked before the first game, such as a name or a menu choice. */
export interface Question {
  ask: string;
  answer: string;
}

/** What is typed to play again, and to stop. */
export interface Replay {
  yes: string;
  no: string;
}

/** A game in memory that prints what its console version would. */
export interface ConsoleGame {
  opening: string;
  type(line: string): { text: string; ended: boolean };
}
