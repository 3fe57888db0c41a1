import type { Assignment } from '@gamemark/games';
import { fail } from '@gamemark/referee';
import type { SubmissionFile } from '@gamemark/runner/files';
import type { Program } from '@gamemark/runner/program';
import { paragraphs, terminalOf, textStyle } from '@gamemark/terminal/layout';
import { buildRequestFor } from '../grading/job/job.ts';
import { readHandIn } from '../intake/files/read-hand-in.ts';
import { explanationText } from '../publish/text/explanation-text.ts';
import { type OwnProgram, openOwnRunner } from './own-runner.ts';
import { runnableCommand } from './runnable-command.ts';

/** Builds the user's program and hands it to `use`. A failed build is shown instead, and sets the exit code. */
export async function withOwnProgram(
  assignment: Assignment,
  { path, cmd, entry, seed }: OwnProgram & { seed?: number },
  use: (program: Program, files: readonly SubmissionFile[]) => Promise<void>,
): Promise<void> {
  const { files } = path === undefined && cmd !== undefined ? { files: [] } : await readHandIn(path ?? '.');
  const runner = await openOwnRunner({ cmd, path });
  try {
    if (cmd !== undefined) return await use(await runnableCommand({ cmd, path }, assignment, runner), files);
    const built = await runner.build({ ...buildRequestFor(assignment, files, seed), entry });
    try {
      if (built.ok && built.program) return await use(built.program, files);
    } finally {
      if (built.ok) await built.dispose();
    }
    const failure = built.ok ? fail('No class has a main method.') : fail(built.problem, { evidence: built });
    process.stdout.write(paragraphs([explanationText(failure, textStyle(terminalOf(process.stdout)))]));
    process.exitCode = 1;
  } finally {
    await runner.close();
  }
}
