export interface Line {
  /** A template. It is printed with a line break after it, unless it ends in a space. */
  text: string;
  /** Whether the handout states it, so that its wording is marked. */
  stated: boolean;
  /** Other wordings that earn the points too. */
  also: readonly string[];
}

export type Lines<Id extends string> = Partial<Record<Id, Line>>;

/** Something that a game asks besides a guess, such as a name or a menu choice. */
export interface Question {
  ask: string;
  answer: string;
  /** Before the first game, unless it is asked on every turn. */
  when?: 'start' | 'turn';
}

/** The answer to a question that asks a player for the secret word. */
export const TYPED_WORD = '{word}';

export function questionsAt(when: Required<Question>['when'], questions: readonly Question[]): Question[] {
  return questions.filter((question) => (question.when ?? 'start') === when);
}

/** The slots of the `goodbye` line. */
export const TALLY_SLOTS = ['wins', 'losses', 'games'] as const;

/** What is typed to play again, and to stop. */
export interface Replay {
  yes: string;
  no: string;
  /** The next game starts without a question, so neither answer is typed. */
  automatic?: boolean;
}

/** What every game of chance is told by its assignment, besides its own rules. */
export interface PlaySpec<Id extends string = string> {
  lines: Lines<Id>;
  questions: readonly Question[];
  replay: Replay | null;
}

/** A game in memory that prints what its console version would. */
export interface ConsoleGame {
  opening: string;
  type(line: string): { text: string; ended: boolean };
}
