import { hostname } from 'node:os';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '@gamemark/engine';
import type { Redis } from 'ioredis';
import { version } from '../../../../package.json';
import { failedWith, type Job } from '../job/job.ts';
import { graderBuild } from '../run/grader-build.ts';
import type { JobRunner } from '../run/job-runner.ts';
import { digestOf } from '../store/digest.ts';
import { connect, hangUp } from './connection.ts';
import { Courier } from './courier.ts';
import { formatJob, parseFindings } from './envelope.ts';
import { buildName, describeSetup, Fleet } from './fleet.ts';
import { type Plan, planFor } from './plan.ts';
import { readRoster } from './roster.ts';
import type { QueueSettings } from './settings.ts';
import { watchQueue } from './watch-queue.ts';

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
  const fleet = new Fleet(build, tell);
  await findWorkers(redis, settings, fleet, build).catch((error: unknown) => {
    hangUp(redis);
    throw error;
  });
  const courier = new Courier(redis, settings, fleet);
  const watch = watchQueue(redis, settings, fleet);
  // Decided once for each job, so that its fingerprint names exactly what grades it.
  const plans = new WeakMap<Job, Plan>();
  const planOf = (job: Job): Plan => {
    const plan = plans.get(job) ?? planFor(job, fleet);
    plans.set(job, plan);
    return plan;
  };

  return {
    concurrency: jobs ?? Math.max(JOBS_PER_SLOT * fleet.slots, FEWEST_IN_FLIGHT),
    fingerprint: async (job) => `workers with ${describeSetup(planOf(job).needs)}`,

    async run(job) {
      const { needs, problem } = planOf(job);
      if (problem) return failedWith(problem);
      const text = formatJob(job);
      // The folder tells this run's jobs from another's, and stays the same when the run is restarted.
      const key = digestOf(hostname(), resolve(out), build, describeSetup(needs), text);
      const findings = await watch.guard(courier.deliver(key, text, needs));
      try {
        return parseFindings(findings);
      } catch (error) {
        return failedWith(error);
      }
    },

    async close() {
      watch.stop();
      await courier.close();
      hangUp(redis);
    },
  };
}

async function findWorkers(
  redis: Redis,
  settings: QueueSettings,
  fleet: Fleet,
  build: string,
): Promise<void> {
  fleet.update(await readRoster(redis));
  if (fleet.slots === 0) {
    // They may be starting, or finding a restarted server.
    await sleep(settings.beatMs);
    fleet.update(await readRoster(redis));
  }
  if (fleet.slots === 0)
    throw new InputError(
      `No worker on ${settings.label} runs this Gamemark, ${buildName(version, build)}.\n` +
        'Install the same package on a Linux machine, and start one there with: gamemark worker --queue ADDRESS',
    );
  fleet.needs([]);
}
