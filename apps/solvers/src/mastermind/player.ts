import { type Board, CodeSet } from '@gamemark/engine/mastermind';
import type { Player, StrategyChoice } from '../strategy/referee.ts';
import { userPlayer } from '../strategy/user-player.ts';
import { type Turn, turnsInCommon } from './codes.ts';
import { MASTERMIND_STRATEGIES, type MastermindStrategy } from './strategies.ts';

export async function mastermindPlayer(
  choice: StrategyChoice,
  board: Board,
): Promise<Player<readonly Turn[]>> {
  if ('name' in choice)
    return (MASTERMIND_STRATEGIES[choice.name] as MastermindStrategy).start(board, choice.effort ?? 1);
  const candidatesAfter = candidateTracker(board);
  return userPlayer(choice.file, (turns: readonly Turn[]) => ({
    board: { ...board },
    turns: turns.map((turn) => ({ ...turn, guess: [...turn.guess] })),
    get candidates(): CodeSet {
      return candidatesAfter(turns);
    },
  }));
}

/** Keeps the sets along the last game asked about, so that each turn filters only what the one before left. */
function candidateTracker(board: Board): (turns: readonly Turn[]) => CodeSet {
  const sets = [CodeSet.all(board)];
  let followed: readonly Turn[] = [];
  return (turns) => {
    sets.length = turnsInCommon(followed, turns) + 1;
    for (const turn of turns.slice(sets.length - 1))
      sets.push((sets.at(-1) as CodeSet).fitting(turn.guess, turn));
    followed = turns;
    return sets.at(-1) as CodeSet;
  };
}
