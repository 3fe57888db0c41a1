// Rough running times on one core, fitted to measurements. They are formulas and not clocks, so that every
// machine refuses the same boards and picks the same default effort.

import { InputError } from '@gamemark/engine';
import { type Board, countSecrets } from '@gamemark/engine/mastermind';

export interface Workload {
  board: Board;
  /** Possible guesses. */
  codes: number;
  /** Secrets that can still be the one. */
  secrets: number;
  games: number;
}

const MOST_CODES = 2 ** 21;
/** How many secrets `optimal` manages in a second with 1, 2, 3… holes. Beyond that, time soars. */
const PROVED_IN_A_SECOND = [3500, 3500, 1600, 2300, 3200, 3200, 2100, 1200, 560, 350];

export function workloadOf(board: Board, games?: number, secrets = countSecrets(board)): Workload {
  return { board, codes: board.colors ** board.holes, secrets, games: games ?? secrets };
}

export function checkedBoard({ holes, colors, repeats }: Board): Board {
  const board = { holes, colors, repeats };
  if (colors ** holes > MOST_CODES)
    throw new InputError(
      `${holes} holes and ${colors} colours is too large a board. The limit is ` +
        `${MOST_CODES.toLocaleString('en')} codes; 6×11, 7×8 and 8×6 all fit.`,
    );
  if (countSecrets(board) === 0)
    throw new InputError(`Without repeats, ${holes} holes need at least ${holes} colours.`);
  return board;
}

export function oneStepSeconds(workload: Workload): number {
  // A sample of games visits all of the tree's top levels, and only some of the rest.
  return wholeTreeSeconds(workload) * Math.min(1, workload.games / workload.secrets) ** 0.25;
}

export function lookAheadSeconds(workload: Workload, effort: number): number {
  const { holes, colors } = workload.board;
  // The search branches on every turn but the last few. Many secrets make a game long, and so does a lopsided board.
  const lopsided = Math.min(Math.max(colors / 3, holes / (colors + 1)), workload.secrets / 12);
  const branchings = Math.max(Math.log2(workload.secrets) / 5, lopsided, 2.5) - 1.6;
  // With two holes, the branches mostly meet again.
  return 5 * wholeTreeSeconds(workload) * (effort + 1) ** (holes <= 2 ? Math.min(branchings, 3) : branchings);
}

export function exactSeconds(workload: Workload): number {
  const { board, secrets } = workload;
  const provable = PROVED_IN_A_SECOND[Math.min(board.holes, PROVED_IN_A_SECOND.length) - 1] as number;
  return wholeTreeSeconds(workload) * Math.max(5, secrets ** 1.25 / 10) + (secrets / provable) ** 5;
}

function wholeTreeSeconds({ board, codes, secrets }: Workload): number {
  return 1.3e-10 * codes * secrets * Math.max(1, (board.holes / 6.5) ** 4.6) + 2e-6 * secrets;
}
