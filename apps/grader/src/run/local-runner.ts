import { availableParallelism } from 'node:os';
import { InputError } from '@gamemark/engine';
import { openWorkshop } from '../build/workshop.ts';
import { runJob } from '../job/run-job.ts';
import { sandboxProblem } from '../launch/bubblewrap.ts';
import { runAsBatch } from '../launch/host.ts';
import type { JobRunner } from './job-runner.ts';

/** A job mostly waits for its child process, so two keep a core busy. */
const JOBS_PER_CORE = 2;

/** Runs jobs on this machine. */
export async function openLocalRunner({
  sandbox,
  jobs,
}: {
  sandbox: boolean;
  jobs?: number;
}): Promise<JobRunner> {
  const problem = sandbox && (await sandboxProblem());
  if (problem)
    throw new InputError(
      `${problem}\nOr pass --no-sandbox, which gives students' programs all your files and your network.`,
    );
  await runAsBatch();
  const workshop = await openWorkshop({ launcher: sandbox ? 'bubblewrap' : 'none' });
  return {
    concurrency: jobs ?? usualJobs(),
    fingerprint: ({ files, assignment }) => workshop.fingerprint({ files, languages: assignment.languages }),
    run: (job) => runJob(job, workshop),
    close: () => workshop.close(),
  };
}

export function usualJobs(): number {
  return JOBS_PER_CORE * availableParallelism();
}
