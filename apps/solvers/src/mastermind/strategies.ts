import type { Random } from '@gamemark/engine';
import type { Board } from '@gamemark/engine/mastermind';
import type { Player } from '../strategy/referee.ts';
import { codeOf, numberOf, type Turn, turnsInCommon } from './codes.ts';
import { type Kernel, MEASURES, startKernel } from './kernel.ts';
import { exactSeconds, lookAheadSeconds, oneStepSeconds, type Workload } from './workload.ts';

export interface MastermindStrategy {
  /** About how long one core takes. It decides what is refused and whether threads pay, never a move. */
  seconds(workload: Workload, effort: number): number;
  start(board: Board, effort: number): Player<readonly Turn[]>;
}

const TRY_EVERY_GUESS = 0;

export const MASTERMIND_STRATEGIES: Record<string, MastermindStrategy> = {
  simple: {
    seconds: ({ secrets, games }) => 4e-6 * Math.min(secrets, games),
    start: (board) => {
      const kernel = startKernel(board);
      return following(board, kernel, () => kernel.secretAt(0));
    },
  },
  random: { seconds: ({ codes, games }) => games * (2e-6 + 2e-10 * codes), start: randomPlayer },
  knuth: oneStep(MEASURES.largestPart),
  entropy: oneStep(MEASURES.entropy),
  'expected-size': oneStep(MEASURES.expectedSize),
  'most-parts': oneStep(MEASURES.mostParts),
  search: {
    seconds: lookAheadSeconds,
    // Openings differ widely, so a narrow look tells them apart, and the effort goes where it counts.
    start: (board, effort) => lookingAhead(board, (turn) => (turn === 0 ? Math.ceil(effort / 25) : effort)),
  },
  optimal: {
    seconds: exactSeconds,
    start: (board) => ({ ...lookingAhead(board, () => TRY_EVERY_GUESS), plansToTheEnd: true }),
  },
};

function oneStep(measure: number): MastermindStrategy {
  return {
    seconds: oneStepSeconds,
    start(board) {
      const kernel = startKernel(board);
      kernel.prepareBestGuess(measure);
      return following(board, kernel, () => kernel.bestGuess());
    },
  };
}

function lookingAhead(board: Board, widthAt: (turn: number) => number): Player<readonly Turn[]> {
  const kernel = startKernel(board);
  kernel.prepareLookAhead();
  return following(board, kernel, (turn) => kernel.bestGuessAhead(widthAt(turn)));
}

function following(board: Board, kernel: Kernel, choose: (turn: number) => number): Player<readonly Turn[]> {
  return {
    deterministic: true,
    move(turns) {
      kernel.follow(turns);
      return codeOf(choose(turns.length), board);
    },
  };
}

function randomPlayer(board: Board): Player<readonly Turn[]> {
  const kernel = startKernel(board);
  kernel.prepareLottery();
  let sifted: readonly Turn[] = [];
  let fitting = kernel.refill();
  return {
    deterministic: false,
    move(turns, random: Random) {
      if (turnsInCommon(sifted, turns) < sifted.length) [sifted, fitting] = [[], kernel.refill()];
      for (let depth = sifted.length; depth < turns.length; depth++) {
        const { guess, perfect, good } = turns[depth] as Turn;
        fitting = kernel.sift(numberOf(guess, board), perfect, good);
      }
      sifted = turns;
      return codeOf(kernel.ticket(fitting === 1 ? 0 : random.below(fitting)), board);
    },
  };
}
