import { LANGUAGES } from '@gamemark/assignments';
import { InputError } from '@gamemark/engine';
import { openWorkshop } from '../build/workshop.ts';
import type { Findings, Job } from '../job/job.ts';
import { runJob } from '../job/run-job.ts';
import { sandboxProblem } from '../launch/bubblewrap.ts';
import { runAsBatch } from '../launch/host.ts';
import { usualJobs } from '../run/local-runner.ts';
import { STOP_SIGNALS, tell } from './long-running.ts';
import type { WorkerOptions } from './worker-arguments.ts';

export async function worker({
  queue,
  jobs = usualJobs(),
  language = [...LANGUAGES],
}: WorkerOptions): Promise<void> {
  // Takes the address, and any password in it, out of the list of processes.
  process.title = 'gamemark worker';
  const { inspectMachine, queueSettings, serve } = await import('../queue/queue.ts');
  const settings = queueSettings(queue, process.env);
  const languages = LANGUAGES.filter((id) => language.includes(id));
  if (languages.length < new Set(language).size)
    throw new InputError(`--language takes any of ${LANGUAGES.join(', ')}, not "${language.join(' ')}".`);
  const problem = await sandboxProblem();
  if (problem) throw new InputError(`A worker runs only with the sandbox. ${problem}`);

  const stop = new AbortController();
  // Not `once`: the workshop ends the process on a signal for which it finds no other listener.
  for (const name of STOP_SIGNALS) process.on(name, () => stop.abort(0));
  await runAsBatch();
  const workshop = await openWorkshop({ launcher: 'bubblewrap' });
  try {
    const { setup, changed } = await inspectMachine(workshop, languages, tell);
    const run = async (job: Job): Promise<Findings> => {
      const findings = await runJob(job, workshop);
      const program = changed();
      if (program) {
        tell(`${program} has changed since this worker started. Start the worker again.`);
        stop.abort(3);
      }
      return findings;
    };
    await serve(settings, { setup, slots: jobs, run, signal: stop.signal, tell });
  } finally {
    await workshop.close();
  }
  tell('Stopped. Unfinished jobs go to other workers.');
  // Jobs that were in hand must not keep the process alive.
  process.exit(stop.signal.reason);
}
