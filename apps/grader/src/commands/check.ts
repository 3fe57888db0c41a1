import { assignmentFile } from '@gamemark/assignments';
import { openOwnRunner } from './own-runner.ts';
import type { CheckOptions } from './student-arguments.ts';

export async function check(options: CheckOptions): Promise<void> {
  // A mistyped name is refused at once, but the referee and the file are loaded while the toolchain starts.
  assignmentFile(options.assignment);
  const runner = await openOwnRunner(options);
  try {
    await (await import('./run-check.ts')).runCheck(options, runner);
  } finally {
    await runner.close();
  }
}
