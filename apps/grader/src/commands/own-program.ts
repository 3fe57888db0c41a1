import type { Assignment } from '@gamemark/assignments';
import type { Program } from '../converse/conversation.ts';
import { readHandIn } from '../intake/read-hand-in.ts';
import type { SubmissionFile } from '../intake/submission.ts';
import { buildRequestFor } from '../job/build-request.ts';
import { fail } from '../judge/verdict.ts';
import { explanationText } from '../report/explanation-text.ts';
import { paragraphs, penFor, terminalOf } from '../report/terminal.ts';
import { type OwnProgram, openOwnWorkshop } from './own-workshop.ts';
import { runnableCommand } from './runnable-command.ts';

/** Builds the user's program and hands it to `use`. A failed build is shown instead, and sets the exit code. */
export async function withOwnProgram(
  assignment: Assignment,
  { path, cmd, entry, seed }: OwnProgram & { seed?: number },
  use: (program: Program, files: readonly SubmissionFile[]) => Promise<void>,
): Promise<void> {
  const { files } = path === undefined && cmd !== undefined ? { files: [] } : await readHandIn(path ?? '.');
  const workshop = await openOwnWorkshop({ cmd, path });
  try {
    if (cmd !== undefined)
      return await use(await runnableCommand({ cmd, path }, assignment, workshop), files);
    const built = await workshop.build({ ...buildRequestFor(assignment, files, seed), entry });
    try {
      if (built.ok && built.program) return await use(built.program, files);
    } finally {
      if (built.ok) await built.dispose();
    }
    const failure = built.ok ? fail('No class has a main method.') : fail(built.problem, { evidence: built });
    process.stdout.write(paragraphs([explanationText(failure, penFor(terminalOf(process.stdout)))]));
    process.exitCode = 1;
  } finally {
    await workshop.close();
  }
}
