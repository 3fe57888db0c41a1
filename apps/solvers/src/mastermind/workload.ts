// Rough running times on one core, fitted to measurements. They are formulas and not clocks, so that every
// machine refuses the same boards and picks the same default effort.
import { type Board, countSecrets, InputError } from '@gamemark/engine';

export interface Workload {
  board: Board;
  /** Possible guesses. */
  codes: number;
  /** Secrets that can still be the one. */
  secrets: number;
  games: number;
}

const MOST_CODES = 2 ** 21;

export function workloadOf(board: Board, games?: number, secrets = countSecrets(board)): Workload {
  return { board, codes: board.colors ** board.holes, secrets, games: games ?? secrets };
}

export function checkedBoard({ holes, colors, repeats }: Board): Board {
  const board = { holes, colors, repeats };
  if (colors ** holes > MOST_CODES) {
    throw new InputError(
      `${holes} holes and ${colors} colours is too large a board. The limit is ` +
        `${MOST_CODES.toLocaleString('en')} codes; 6×11, 7×8 and 8×6 all fit.`,
    );
  }
  if (countSecrets(board) === 0)
    throw new InputError(`Without repeats, ${holes} holes need at least ${holes} colours.`);
  return board;
}

export function oneStepSeconds(workload: Workload): number {
  // A sample of games visits all of the tree's top levels, and only some of the rest.
  return wholeTreeSeconds(workload) * Math.min(1, workload.games / workload.secrets) ** 0.25;
}

export function lookAheadSeconds(workload: Workload, effort: number): number {
  // The more secrets, the more turns are left in which the search branches.
  const branchings = Math.max(0.9, 0.42 * Math.log(workload.secrets) - 2.9);
  return 5 * wholeTreeSeconds(workload) * effort ** branchings;
}

export function exactSeconds(workload: Workload): number {
  const { board, secrets } = workload;
  // Bounds are weak when a game has many turns, as it does with many colours to a hole.
  const extraTurns = Math.max(0, board.colors / board.holes - 2);
  return wholeTreeSeconds(workload) * Math.max(5, secrets ** 1.25 / 10) * 10 ** extraTurns;
}

function wholeTreeSeconds({ board, codes, secrets }: Workload): number {
  return 1.3e-10 * codes * secrets * Math.max(1, (board.holes / 6.5) ** 4.6) + 2e-6 * secrets;
}
