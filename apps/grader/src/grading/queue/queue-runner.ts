import { hostname } from 'node:os';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '@gamemark/engine';
import type { Redis } from 'ioredis';
import { version } from '../../../../../package.json';
import { digestOf } from '../../store/digest.ts';
import { failedWith } from '../../store/findings.ts';
import { graderBuild } from '../job/grader-build.ts';
import type { Job } from '../job/job.ts';
import type { JobRunner } from '../job/job-runner.ts';
import { connect, hangUp } from './connection.ts';
import { Dispatcher } from './dispatcher.ts';
import { formatJob, parseFindings } from './job-format.ts';
import { type Requirements, requirementsFor } from './requirements.ts';
import type { QueueSettings } from './settings.ts';
import { watchQueue } from './watch-queue.ts';
import { listWorkers } from './worker-list.ts';
import { buildName, describeSetup, WorkerPool } from './worker-pool.ts';

/** One job running and one waiting keeps a slot busy. */
const JOBS_PER_SLOT = 2;
/** Leaves work for workers that join later. */
const FEWEST_IN_FLIGHT = 16;

/** Runs jobs on the workers of a queue. */
export async function openQueueRunner(
  settings: QueueSettings,
  { out, jobs }: { out: string; jobs?: number },
  tell: (note: string) => void,
): Promise<JobRunner> {
  const redis = await connect(settings, tell);
  const build = graderBuild();
  const pool = new WorkerPool(build, tell);
  await findWorkers(redis, settings, pool, build).catch((error: unknown) => {
    hangUp(redis);
    throw error;
  });
  const dispatcher = new Dispatcher(redis, settings, pool);
  const watch = watchQueue(redis, settings, pool);
  // Decided once for each job, so that its fingerprint names exactly what grades it.
  const plans = new WeakMap<Job, Requirements>();
  const requirementsOf = (job: Job): Requirements => {
    const plan = plans.get(job) ?? requirementsFor(job, pool);
    plans.set(job, plan);
    return plan;
  };

  return {
    concurrency: jobs ?? Math.max(JOBS_PER_SLOT * pool.slots, FEWEST_IN_FLIGHT),
    fingerprint: async (job) => `workers with ${describeSetup(requirementsOf(job).needs)}`,

    async run(job) {
      const { needs, problem } = requirementsOf(job);
      if (problem) return failedWith(problem);
      const text = formatJob(job);
      // The folder tells this run's jobs from another's, and stays the same when the run is restarted.
      const key = digestOf(hostname(), resolve(out), build, describeSetup(needs), text);
      const findings = await watch.guard(dispatcher.deliver(key, text, needs));
      try {
        return parseFindings(findings);
      } catch (error) {
        return failedWith(error);
      }
    },

    async close() {
      watch.stop();
      await dispatcher.close();
      hangUp(redis);
    },
  };
}

async function findWorkers(
  redis: Redis,
  settings: QueueSettings,
  pool: WorkerPool,
  build: string,
): Promise<void> {
  pool.update(await listWorkers(redis));
  if (pool.slots === 0) {
    // They may be starting, or finding a restarted server.
    await sleep(settings.beatMs);
    pool.update(await listWorkers(redis));
  }
  if (pool.slots === 0)
    throw new InputError(
      `No worker on ${settings.label} runs this Gamemark, ${buildName(version, build)}.\n` +
        'Install the same package on a Linux machine, and start one there with: gamemark worker --queue ADDRESS',
    );
  pool.needs([]);
}
