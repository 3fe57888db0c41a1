import { Worker } from 'node:worker_threads';
import { InputError } from '@gamemark/engine';
import { StrategyFault } from '../strategy/fault.ts';
import type { Match } from './match.ts';
import type { Reply, Request } from './messages.ts';
import type { Task } from './task.ts';
import type { Thread } from './thread.ts';

const BUNDLED_WORKER = new URL('solver-worker.js', import.meta.url);
const WATCH_MILLISECONDS = 100;

/** A user's strategy is stopped when a move takes more than `moveSeconds`; ours are left to think. */
export function workerThread(match: Match, moveSeconds: number): Thread {
  const isUsers = 'file' in match.strategy;
  const moves = new Int32Array(new SharedArrayBuffer(4));
  // A small young generation is as fast here, and saves 30 MB a thread.
  const resourceLimits = { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 1024 };
  const worker = new Worker(BUNDLED_WORKER, { stdout: true, resourceLimits });
  worker.stdout.on('data', (chunk) => process.stderr.write(chunk));

  let death: Error | undefined;
  let fail = (_error: Error): void => undefined;
  const die = (how: string): void => {
    death ??= isUsers ? new StrategyFault('exception', `It ${how}.`) : new Error(`A solver thread ${how}.`);
    fail(death);
  };
  worker.on('error', (error) => die(`crashed with ${String(error)}`));
  worker.on('exit', (code) => die(`ended its thread with exit code ${code}`));

  function ask<Done>(request: Request): Promise<Done> {
    const watch = isUsers ? watchMoves(moves, moveSeconds, (fault) => fail(fault)) : undefined;
    return new Promise<Done>((resolve, reject) => {
      if (death) return reject(death);
      fail = reject;
      worker.once('message', (reply: Reply) =>
        'done' in reply ? resolve(reply.done as Done) : reject(errorIn(reply)),
      );
      worker.postMessage(request);
    }).finally(() => clearInterval(watch));
  }

  return {
    ready: ask<boolean>({ match, moves }),
    run: (task) => ask<Task[]>(task),
    stop: () => worker.terminate(),
  };
}

/** Counts ticks and not the clock, so that a suspended machine is not taken for a stuck strategy. */
function watchMoves(moves: Int32Array, seconds: number, onStuck: (fault: Error) => void): NodeJS.Timeout {
  let seen = moves[0];
  let waited = 0;
  return setInterval(() => {
    waited = moves[0] === seen ? waited + WATCH_MILLISECONDS : 0;
    seen = moves[0];
    if (waited <= seconds * 1000) return;
    const message = `It made no move for ${seconds} s. If it is only slow, raise --move-timeout.`;
    onStuck(new StrategyFault('endless-game', message));
  }, WATCH_MILLISECONDS);
}

function errorIn({ failure, message }: Extract<Reply, { failure: string }>): Error {
  if (failure === 'ours') return new Error(message);
  return failure === 'input' ? new InputError(message) : new StrategyFault(failure, message);
}
