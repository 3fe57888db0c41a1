import { availableParallelism } from 'node:os';
import { InputError } from '@gamemark/engine';
import { openWorkshop } from '../build/workshop.ts';

import { sandboxProblem } from '../launch/bubblewrap.ts';
import { runAsBatch } from '../launch/host.ts';
import type { JobRunner } from './job-runner.ts';

/** A job mostly waits for its program or the compiler, so it takes three to keep a core busy. */
const JOBS_PER_CORE = 3;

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

  const workshop = await openWorkshop({ launcher: sandbox ? 'bubblewrap' : 'none' });
  let loading: Promise<typeof import('../job/run-job.ts')> | undefined;
  return {
    concurrency: jobs ?? usualJobs(),
    fingerprint: ({ files, assignment }) => workshop.fingerprint({ files, languages: assignment.languages }),
    async run(job) {
      // A run that reuses every finding needs no referee.
      loading ??= runAsBatch().then(() => import('../job/run-job.ts'));
      return (await loading).runJob(job, workshop);
    },
    close: () => workshop.close(),
  };
}

export function usualJobs(): number {
  return JOBS_PER_CORE * availableParallelism();
}
