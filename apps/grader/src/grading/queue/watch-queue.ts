import type { Redis } from 'ioredis';
import { RESUME } from '../job/job-runner.ts';
import type { QueueSettings } from './settings.ts';
import { listWorkers } from './worker-list.ts';
import type { WorkerPool } from './worker-pool.ts';

export interface Watch {
  /** Commands wait for a lost server without end, so this fails in their place once patience runs out. */
  guard<Value>(work: Promise<Value>): Promise<Value>;
  stop(): void;
}

/** Keeps the list of workers up to date, and notices a server that has gone for good. */
export function watchQueue(
  redis: Redis,
  { label, beatMs, patienceMs }: QueueSettings,
  pool: WorkerPool,
): Watch {
  const waiting = new Set<(error: Error) => void>();
  let [silentBeats, heard] = [0, 0];
  const timer = setInterval(() => {
    // Any reply counts, as on a slow link ours may wait behind many uploads.
    if (redis.status === 'ready' && redis.stream.bytesRead !== heard)
      [silentBeats, heard] = [0, redis.stream.bytesRead];
    // Silence is counted in ticks of this timer, so that time in which a laptop slept does not count.
    if (silentBeats++ * beatMs >= patienceMs)
      for (const reject of waiting)
        reject(new Error(`The queue at ${label} has not answered for ${patienceMs / 1000} s.`));
    listWorkers(redis)
      .then((roster) => pool.update(roster))
      .catch(() => {});
  }, beatMs);
  return {
    guard: (work) =>
      new Promise((fulfil, reject) => {
        const fail = ({ name, message }: Error): void => {
          const cause = name === 'ReplyError' ? `The queue at ${label} refused a job: ${message}` : message;
          reject(new Error(`${cause}\n${RESUME}`));
        };
        waiting.add(fail);
        work.then(fulfil, fail).finally(() => waiting.delete(fail));
      }),
    stop: () => clearInterval(timer),
  };
}
