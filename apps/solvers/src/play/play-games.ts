import { seededRandom } from '@gamemark/engine';
import type { Task } from './task.ts';
import type { Thread } from './thread.ts';

/** Enough to keep threads evenly busy and progress moving. It is fixed, so no draw depends on the threads. */
const SHARES = 100;
const SMALLEST_SHARE = 20;

export interface Played {
  /** One for each of the secrets given, in their order. */
  outcomes: Int32Array;
  deterministic: boolean;
}

/** Plays one game for each of `secrets`, and stops the threads. `onProgress` gets the fraction done. */
export async function playGames(
  threads: Thread[],
  secrets: Int32Array,
  seed: number,
  onProgress: (done: number) => void,
): Promise<Played> {
  try {
    const [deterministic = false] = await Promise.all(threads.map(({ ready }) => ready));
    if (!deterministic) {
      const outcomes = sharedArray(secrets.length);
      await drain(threads, separateGames(secrets, outcomes, seed), onProgress);
      return { outcomes, deterministic };
    }
    const distinct = distinctOf(secrets);
    const bySecret = sharedArray((distinct.at(-1) ?? 0) + 1);
    const grain = shareOf(distinct);
    await drain(threads, [{ kind: 'tree', secrets: distinct, outcomes: bySecret, grain }], onProgress);
    return { outcomes: secrets.map((secret) => bySecret[secret] as number), deterministic };
  } finally {
    await Promise.all(threads.map((thread) => thread.stop()));
  }
}

function separateGames(secrets: Int32Array, outcomes: Int32Array, seed: number): Task[] {
  // Another stream than the one that drew the secrets, or a strategy's draws would give them away.
  const seeds = seededRandom(~seed);
  const share = shareOf(secrets);
  return Array.from({ length: Math.ceil(secrets.length / share) }, (_, index) => {
    const [start, end] = [index * share, (index + 1) * share];
    return {
      kind: 'each',
      secrets: secrets.slice(start, end),
      outcomes: outcomes.subarray(start, end),
      seed: seeds.below(2 ** 31),
    };
  });
}

/** Hands out the largest task first, so that no thread is left alone with a long one at the end. */
function drain(threads: Thread[], tasks: Task[], onProgress: (done: number) => void): Promise<void> {
  const idle = [...threads];
  const total = sizeOf(tasks);
  let finished = 0;
  return new Promise((resolve, reject) => {
    const handOut = (): void => {
      if (tasks.length === 0 && idle.length === threads.length) resolve();
      while (tasks.length > 0 && idle.length > 0) {
        const [thread, task] = [idle.pop() as Thread, tasks.pop() as Task];
        thread.run(task).then((rest) => {
          finished += sizeOf([task]) - sizeOf(rest);
          onProgress(finished / total);
          tasks.push(...rest);
          if (rest.length > 0) tasks.sort((one, other) => one.secrets.length - other.secrets.length);
          idle.push(thread);
          handOut();
        }, reject);
      }
    };
    handOut();
  });
}

function shareOf({ length }: Int32Array): number {
  return Math.max(Math.ceil(length / SHARES), SMALLEST_SHARE);
}

function sizeOf(tasks: Task[]): number {
  return tasks.reduce((sum, { secrets }) => sum + secrets.length, 0);
}

function distinctOf(secrets: Int32Array): Int32Array {
  const isDrawn = new Uint8Array(secrets.reduce((highest, secret) => Math.max(highest, secret), 0) + 1);
  for (const secret of secrets) isDrawn[secret] = 1;
  const distinct = new Int32Array(isDrawn.length);
  let count = 0;
  for (let secret = 0; secret < isDrawn.length; secret++) if (isDrawn[secret]) distinct[count++] = secret;
  return distinct.subarray(0, count);
}

function sharedArray(length: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));
}
