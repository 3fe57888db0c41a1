import { loadSides, type Match } from './match.ts';
import { runTask, type Task } from './task.ts';

/** Somewhere to play one match, a task at a time. */
export interface Thread {
  /** Resolves, once the strategy is loaded, to whether it is deterministic. */
  ready: Promise<boolean>;
  run(task: Task): Promise<Task[]>;
  stop(): Promise<unknown>;
}

/** For work that would be over before a worker had started. */
export function thisThread(match: Match): Thread {
  const sides = loadSides(match);
  return {
    ready: sides.then(({ player }) => player.deterministic),
    run: async (task) => runTask(await sides, task),
    stop: async () => undefined,
  };
}
