import { type Random, seededRandom } from '@gamemark/engine';
import { StrategyFault } from '../strategy/fault.ts';
import type { Branch } from '../strategy/referee.ts';
import type { Sides } from './match.ts';

/** A share of a benchmark. `outcomes` is memory that all threads share. */
export type Task = { outcomes: Int32Array } & (
  | /** Plays the games as one tree, and files outcomes by secret. A branch above `grain` is handed back. */
  { kind: 'tree'; secrets: Int32Array; position?: unknown; grain: number }
  /** Plays each game alone, and files outcomes in the order of `secrets`. */
  | { kind: 'each'; secrets: Int32Array; seed: number }
);

/** Returns the tasks that remain of this one. */
export function runTask(sides: Sides<unknown>, task: Task): Task[] {
  const { outcomes, secrets } = task;
  if (task.kind === 'each') {
    const random = seededRandom(task.seed);
    secrets.forEach((secret, game) => {
      let [branch] = sides.referee.open([secret]) as [Branch<unknown>];
      while (branch.outcome === undefined) [branch] = playTurn(sides, branch, random) as [Branch<unknown>];
      outcomes[game] = branch.outcome;
    });
    return [];
  }

  const isShared =
    secrets.length > task.grain && (task.position === undefined || !sides.player.plansToTheEnd);
  const pending =
    task.position === undefined
      ? sides.referee.open(Array.from(secrets))
      : playTurn(sides, { position: task.position, secrets: Array.from(secrets) }, NO_RANDOM);
  const rest: Task[] = [];
  for (let branch = pending.pop(); branch; branch = pending.pop()) {
    if (branch.outcome !== undefined) for (const secret of branch.secrets) outcomes[secret] = branch.outcome;
    else if (!isShared || branch.secrets.length === 1) pending.push(...playTurn(sides, branch, NO_RANDOM));
    else rest.push({ ...task, position: branch.position, secrets: Int32Array.from(branch.secrets) });
  }
  return rest;
}

function playTurn(
  { referee, player }: Sides<unknown>,
  branch: Branch<unknown>,
  random: Random,
): Branch<unknown>[] {
  try {
    return referee.answer(branch, player.move(branch.position, random));
  } catch (error) {
    if (error instanceof StrategyFault) error.message += ` That was ${referee.describe(branch.position)}.`;
    throw error;
  }
}

function refuseRandom(): never {
  throw new Error('A strategy that says it is deterministic cannot use random');
}

const NO_RANDOM: Random = { below: refuseRandom, pick: refuseRandom, shuffle: refuseRandom };
