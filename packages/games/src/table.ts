import { type RubricItem, rubricWith } from '@gamemark/referee';
import type { Game } from './common/game.ts';
import { dialogues } from './dialogues/index.ts';
import { hangman } from './hangman/index.ts';
import { mastermind } from './mastermind/index.ts';

export const GAMES = { mastermind, hangman, dialogues };

export type GameName = keyof typeof GAMES;

/** A checked assignment with everything that it extends or names read in: plain data, fit for JSON. */
export type Assignment = Parameters<(typeof GAMES)[GameName]['checks']>[0];

export function gameOf({ game }: { game: GameName }): Game<Assignment> {
  return GAMES[game];
}

/** Every automatic check of an assignment, in the order in which a student should fix them. */
export function rubricOf(assignment: Assignment): RubricItem[] {
  return rubricWith(assignment, gameOf(assignment).checks(assignment));
}

/** Where `record` adds a dialogue. */
export function recordedListOf(assignment: Assignment): string {
  return gameOf(assignment).markedList ?? 'samples';
}
