import { availableParallelism } from 'node:os';
import { InputError } from '@gamemark/engine';
import { chooseLauncher, openRunner, runAsBatch } from '@gamemark/runner';
import type { GradeOptions } from '../store/options.ts';
import type { JobRunner } from './job/job-runner.ts';

/** A job mostly waits for its program or the compiler, so it takes three to keep a core busy. */
const JOBS_PER_CORE = 3;

/** Runs jobs on this machine. */
export async function openLocalRunner({ sandbox, jobs }: GradeOptions): Promise<JobRunner> {
  const { launcher, problem } = await chooseLauncher(sandbox ? 'sandbox' : 'none');
  if (problem)
    throw new InputError(
      `${problem}\nOr pass --no-sandbox, which gives students' programs all your files and your network.`,
    );

  const runner = await openRunner({ launcher });
  let loading: Promise<typeof import('./job/run-job.ts')> | undefined;
  return {
    concurrency: jobs ?? usualJobs(),
    fingerprint: ({ files }) => runner.fingerprint(files),
    async run(job) {
      // A run that reuses every finding needs no referee.
      loading ??= runAsBatch().then(() => import('./job/run-job.ts'));
      return (await loading).runJob(job, runner);
    },
    close: () => runner.close(),
  };
}

export function usualJobs(): number {
  return JOBS_PER_CORE * availableParallelism();
}
