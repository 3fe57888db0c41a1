import { seededRandom } from '@gamemark/engine';
import { type Code, CodeSet, formatCode } from '@gamemark/engine/mastermind';
import { formatTurn, numberedColors } from '../mastermind/codes.ts';
import { contradictionIn, parseTurn, secretsFitting } from '../mastermind/history.ts';
import { MASTERMIND_STRATEGIES } from '../mastermind/strategies.ts';
import { effortWithin, FULL_EFFORT, refuseIfTooSlow } from '../mastermind/time-limits.ts';
import { checkedBoard, exactSeconds, type Workload, workloadOf } from '../mastermind/workload.ts';
import { CANDIDATES_SHOWN, describeRemaining, printHint } from './hint.ts';
import type { HintMastermindOptions } from './hint-arguments.ts';
import { builtIn } from './strategy-names.ts';

const THINKING_SECONDS = 2;
const game = 'mastermind';

export function hintMastermind(options: HintMastermindOptions): void {
  const board = checkedBoard(options);
  const notation = numberedColors(options.firstColor);
  const turns = (options.turns ?? []).map((turn) => parseTurn(turn, board, notation));
  const all = CodeSet.all(board);
  const fitting = secretsFitting(all, turns);

  if (fitting.size === 0) {
    const culprits = contradictionIn(all, turns);
    const contradiction = culprits.map((turn) => turns.indexOf(turn) + 1);
    printHint(options, { game, status: 'contradiction', remaining: 0, contradiction }, [
      culprits.length === 1
        ? 'No secret gives this answer:'
        : 'These answers contradict each other; no secret gives them all:',
      ...culprits.map((turn, index) => `  Turn ${contradiction[index]}: ${formatTurn(turn, notation)}`),
    ]);
    return;
  }
  const candidates = Array.from({ length: Math.min(fitting.size, CANDIDATES_SHOWN) }, (_, index) =>
    formatCode(fitting.at(index), notation),
  );
  const left = { remaining: fitting.size, candidates };
  if (turns.some(({ perfect }) => perfect === board.holes)) {
    printHint(options, { game, status: 'won', ...left }, [
      `The game is won: the secret was ${candidates[0]}.`,
    ]);
    return;
  }

  const workload = workloadOf(board, 1, fitting.size);
  const strategy = options.strategy ?? bestQuickStrategy(workload);
  const { start } = builtIn(strategy, MASTERMIND_STRATEGIES);
  const effort = options.effort ?? Math.max(1, effortWithin(THINKING_SECONDS, workload));
  if (!options.force) refuseIfTooSlow(strategy, workload, effort);
  const guess = formatCode(start(board, effort).move(turns, seededRandom(Date.now())) as Code, notation);
  printHint(options, { game, status: 'playing', guess, strategy, ...left }, [
    `Guess ${guess}  (strategy: ${strategy})`,
    describeRemaining(fitting.size, 'secret', candidates),
  ]);
}

function bestQuickStrategy(workload: Workload): string {
  const effort = effortWithin(THINKING_SECONDS, workload);
  if (effort === FULL_EFFORT && exactSeconds(workload) <= THINKING_SECONDS) return 'optimal';
  return effort > 0 ? 'search' : 'entropy';
}
