import { randomUUID } from 'node:crypto';
import { once, setMaxListeners } from 'node:events';
import { hostname } from 'node:os';
import { Worker } from 'bullmq';
import { version } from '../../../../../package.json';
import { type Findings, failedWith } from '../../store/findings.ts';
import { graderBuild } from '../job/grader-build.ts';
import type { Job } from '../job/job.ts';
import { briefly, connect, hangUp, PREFIX } from './connection.ts';
import { parseJob } from './job-format.ts';
import { JobStore } from './job-store.ts';
import type { QueueSettings } from './settings.ts';
import { TaskGate } from './task-gate.ts';
import { announce, queueNameOf, type Setup, withdraw } from './worker-list.ts';
import { buildName, describeSetup } from './worker-pool.ts';

export interface Service {
  setup: Setup;
  slots: number;
  run(job: Job): Promise<Findings>;
  /** Ends the service. Jobs in hand go back to the queue. */
  signal: AbortSignal;
  tell(note: string): void;
}

const MOST_STARTS = 3;
const KEEPS_KILLING = `A worker died each of the ${MOST_STARTS} times that it ran this hand-in.`;

/** Takes jobs from the queue until the signal comes. */
export async function serve(settings: QueueSettings, service: Service): Promise<void> {
  const { setup, slots, signal, tell } = service;
  const { label, stallMs, beatMs, leaseMs } = settings;
  const redis = await connect(settings, tell);
  const id = randomUUID();
  const member = { name: `${hostname()}/${process.pid}`, version, build: graderBuild(), slots, setup };
  const complain = ({ message }: Error): void => {
    if (redis.status === 'ready' && !signal.aborted) tell(`Trouble with the queue: ${message}`);
  };
  const beat = (): Promise<void> => announce(redis, id, member, stallMs);
  await beat().catch((error: Error) => {
    hangUp(redis);
    throw new Error(`The queue at ${label} refused this worker: ${error.message}`);
  });
  const timer = setInterval(() => redis.status === 'ready' && beat().catch(complain), beatMs);

  const handle = handler(new JobStore(redis, leaseMs), member.name, service);
  const worker = new Worker(queueNameOf(member), (job) => handle(String(job.id)), {
    connection: redis,
    prefix: PREFIX,
    concurrency: slots,
    lockDuration: stallMs,
    stalledInterval: beatMs,
    runRetryDelay: beatMs,
    // BullMQ would count a death against every job that the worker held. The job store counts real starts.
    maxStalledCount: Number.MAX_SAFE_INTEGER,
  });
  worker.on('error', complain).on('failed', (_, error) => complain(error));
  tell(`Worker ${member.name} is ready on ${label}, for ${slots} at once.`);
  tell(`Gamemark ${buildName(version, member.build)}, ${describeSetup(setup)}.`);

  if (!signal.aborted) await once(signal, 'abort');
  clearInterval(timer);
  await briefly(withdraw(redis, id), worker.close());
  hangUp(redis);
}

function handler(
  jobStore: JobStore,
  name: string,
  { run, signal, tell }: Service,
): (id: string) => Promise<void> {
  const gate = new TaskGate();
  setMaxListeners(0, signal);

  const attempt = async (text: string): Promise<Findings | undefined> => {
    const ended = new AbortController();
    try {
      if (signal.aborted) return undefined;
      const stopped = once(signal, 'abort', { signal: ended.signal });
      const grading = Promise.resolve(text).then(parseJob).then(run).catch(failedWith);
      return await Promise.race([
        stopped.then(() => undefined),
        grading.then((findings) => (signal.aborted ? undefined : findings)),
      ]);
    } finally {
      ended.abort();
    }
  };

  return async (id) => {
    const stored = await jobStore.open(id);
    if (!stored) return;
    if (stored.starts >= MOST_STARTS) {
      tell(`Gave up on ${id}. ${KEEPS_KILLING}`);
      return jobStore.answer(id, JSON.stringify(failedWith(KEEPS_KILLING)));
    }
    // After a worker has died, each job that it held runs alone, so that only the one that killed it fails again.
    const isSuspect = stored.starts > 0;
    await gate.take(isSuspect, async () => {
      await jobStore.countStart(id, 1);
      tell(`Started ${id}${isSuspect ? ' again, alone' : ''}.`);
      const findings = await attempt(stored.job);
      // A program that the shutdown killed would look as if it had crashed, so its findings are dropped.
      if (!findings) return jobStore.countStart(id, -1);
      const error = findings.error && `${findings.error} (on worker ${name})`;
      await jobStore.answer(id, JSON.stringify({ ...findings, error }));
      tell(`Finished ${id}${findings.error ? ` with an error: ${findings.error}` : '.'}`);
    });
  };
}
