import { InputError } from '@gamemark/engine';
import { chooseLauncher, openRunner, runAsBatch } from '@gamemark/runner';
import { LANGUAGES } from '@gamemark/runner/program';
import { tell } from '@gamemark/terminal/command';
import type { Job } from '../grading/job/job.ts';
import { STOP_SIGNALS } from '../grading/job/job-runner.ts';
import { runJob } from '../grading/job/run-job.ts';
import { usualJobs } from '../grading/local-runner.ts';
import type { Findings } from '../store/findings.ts';
import type { WorkerOptions } from './worker-arguments.ts';

export async function worker(options: WorkerOptions): Promise<void> {
  const { queue, jobs = usualJobs(), language = [...LANGUAGES] } = options;
  // Takes the address, and any password in it, out of the list of processes.
  process.title = 'gamemark worker';
  const { inspectMachine, queueSettings, serve } = await import('../grading/queue/queue.ts');
  const settings = queueSettings(queue, process.env);
  const languages = LANGUAGES.filter((id) => language.includes(id));
  if (languages.length < new Set(language).size)
    throw new InputError(`--language takes any of ${LANGUAGES.join(', ')}, not "${language.join(' ')}".`);
  const { launcher, problem } = await chooseLauncher('sandbox');
  if (problem) throw new InputError(`A worker runs only with the sandbox. ${problem}`);

  const stop = new AbortController();
  // Not `once`: the runner ends the process on a signal for which it finds no other listener.
  for (const name of STOP_SIGNALS) process.on(name, () => stop.abort(0));
  await runAsBatch();
  const runner = await openRunner({ launcher });
  try {
    const { setup, changed } = await inspectMachine(runner, languages, tell);
    const run = async (job: Job): Promise<Findings> => {
      const findings = await runJob(job, runner);
      const program = changed();
      if (program) {
        tell(`${program} has changed since this worker started. Start the worker again.`);
        stop.abort(3);
      }
      return findings;
    };
    await serve(settings, { setup, slots: jobs, run, signal: stop.signal, tell });
  } finally {
    await runner.close();
  }
  tell('Stopped. Unfinished jobs go to other workers.');
  // Jobs that were in hand must not keep the process alive.
  process.exit(stop.signal.reason);
}
