import { constants } from 'node:os';
import { loadAssignment } from '@gamemark/assignments';
import { InputError } from '@gamemark/engine';
import { tell } from '@gamemark/terminal/command';
import { terminalOf } from '@gamemark/terminal/layout';
import { type JobRunner, RESUME, STOP_SIGNALS } from '../grading/job/job-runner.ts';
import { openLocalRunner } from '../grading/local-runner.ts';
import { summaryText } from '../publish/summary.ts';
import { errorCode, isOutOfRoom } from '../store/files.ts';
import type { GradeOptions } from '../store/options.ts';
import { runGrading } from './run-grading.ts';

export async function grade(options: GradeOptions): Promise<void> {
  if (options.out === '') throw new InputError('--out needs a folder, such as --out marks.');
  const assignment = await loadAssignment(options.assignment);
  const runner = await openJobRunner(options);
  const stop = new AbortController();
  for (const name of STOP_SIGNALS) process.once(name, () => stop.abort(128 + constants.signals[name]));
  // Lets a write past a limit on file size fail with an error, in place of ending the process.
  process.on('SIGXFSZ', () => {});
  try {
    const outcome = await runGrading(assignment, options, { runner, signal: stop.signal, tell });
    process.stdout.write(summaryText(outcome, options.out, terminalOf(process.stdout)));
  } catch (error) {
    if (!stop.signal.aborted) throw explained(error, options);
  } finally {
    await runner.close();
  }
  if (!stop.signal.aborted) return;
  tell(`\nStopped. ${RESUME}`);
  // Jobs that were in flight must not keep the process alive.
  process.exit(stop.signal.reason);
}

async function openJobRunner(options: GradeOptions): Promise<JobRunner> {
  if (options.queue === undefined) return openLocalRunner(options);
  if (!options.sandbox)
    throw new InputError('Workers always use the sandbox. Leave out --no-sandbox or --queue.');
  // Takes the address, and any password in it, out of the list of processes.
  process.title = 'gamemark grade';
  const { openQueueRunner, queueSettings } = await import('../grading/queue/queue.ts');
  return openQueueRunner(queueSettings(options.queue, process.env), options, tell);
}

function explained(error: unknown, { out }: GradeOptions): unknown {
  const code = errorCode(error) ?? '';
  if (isOutOfRoom(error))
    return new Error(`There is no room left to write in ${out}. Free some disk space. ${RESUME}`);
  if (['EACCES', 'EPERM', 'EBUSY', 'EROFS', 'ENOTDIR'].includes(code))
    return new InputError(
      `${(error as Error).message}\nCheck the path and its permissions, and close the file if a spreadsheet has it open. ${RESUME}`,
    );
  return error;
}
