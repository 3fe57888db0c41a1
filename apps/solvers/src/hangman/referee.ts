import { groupBy } from '@gamemark/engine';
import { BLANK, type HangmanRules, type HangmanState, patternOf, playGuess } from '@gamemark/engine/hangman';
import { illegalMove } from '../strategy/fault.ts';
import { outcome } from '../strategy/outcome.ts';
import type { Branch, Referee } from '../strategy/referee.ts';
import { placesOf } from './letters.ts';

/** What a strategy is told before it plays. */
export interface Briefing {
  words: readonly string[];
  missLimit: number;
  /** Whether the secrets are known not to be among `words`. */
  heldOut: boolean;
}

export interface HangmanSetup {
  briefing: Briefing;
  /** The list that secrets come from. */
  secrets: readonly string[];
}

export interface HangmanPosition {
  pattern: string;
  guessed: readonly string[];
  misses: number;
}

/** Secrets are named by their place in the list. */
export function hangmanReferee({ secrets: words, briefing }: HangmanSetup): Referee<HangmanPosition> {
  const rules = benchmarkRules(briefing.missLimit);
  const wordOf = (secret: number | undefined): string => words[secret as number] as string;
  return {
    open: (secrets) =>
      [...groupBy(secrets, (secret) => wordOf(secret).length)].map(([length, alike]) => ({
        position: { pattern: BLANK.repeat(length), guessed: [], misses: 0 },
        secrets: alike,
      })),
    answer({ position: { guessed, misses }, secrets }, move) {
      if (typeof move !== 'string' || move.length !== 1)
        throw illegalMove(move, 'a guess is a string of one letter');
      const letter = move.toLowerCase();
      // Words with the letter in the same places get the same answer, so the engine plays one of them.
      const groups =
        secrets.length === 1
          ? [secrets]
          : groupBy(secrets, (secret) => placesOf(letter, wordOf(secret))).values();
      const branches: Branch<HangmanPosition>[] = [];
      for (const alike of groups) {
        const { state, result } = playGuess(
          rules,
          { word: wordOf(alike[0]), guessed, misses, status: 'playing' },
          letter,
        );
        if (result === 'repeated') throw illegalMove(move, 'that letter had been guessed already');
        if (result === 'not-letter') throw illegalMove(move, 'that is not a letter');
        branches.push(branchOf(state, alike));
      }
      return branches;
    },
    describe: ({ pattern, guessed }) => `at ${pattern}, with ${guessed.join(' ') || 'nothing'} guessed`,
  };
}

/** Letters only, and no move that changes nothing: a game that allowed one could go on for ever. */
export function benchmarkRules(missLimit: number): HangmanRules {
  return {
    missLimit,
    wordGuess: 'not-allowed',
    repeatedGuess: 'refused',
    nonLetter: 'refused',
    digitsInWords: false,
    properNouns: false,
    figure: 'none',
  };
}

function branchOf(
  { word, guessed, misses, status }: HangmanState,
  secrets: number[],
): Branch<HangmanPosition> {
  return {
    position: { pattern: patternOf(word, guessed), guessed, misses },
    secrets,
    outcome: status === 'playing' ? undefined : outcome(status === 'won', guessed.length, misses),
  };
}
