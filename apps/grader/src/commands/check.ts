import { assignmentFile } from '@gamemark/assignments/find';
import type { CheckOptions } from './check-arguments.ts';
import { openOwnWorkshop } from './own-workshop.ts';

export async function check(options: CheckOptions): Promise<void> {
  // A mistyped name is refused at once, but the referee and the file are loaded while the toolchain starts.
  assignmentFile(options.assignment);
  const workshop = await openOwnWorkshop(options);
  try {
    await (await import('./run-check.ts')).runCheck(options, workshop);
  } finally {
    await workshop.close();
  }
}
