import { statSync } from 'node:fs';
import { InputError } from '@gamemark/engine';
import type { Assignment } from '@gamemark/games';
import type { Runner } from '@gamemark/runner';
import type { Program } from '@gamemark/runner/program';
import { buildRequestFor } from '../grading/job/job.ts';

/** A shell ends with these when it cannot execute, or cannot find, what it was told to run. */
const SHELL_REFUSALS = [126, 127];

/** The program behind `--cmd`. It is tried once, because a mistyped command is no fault of the program's. */
export async function runnableCommand(
  { cmd, path }: { cmd: string; path?: string },
  assignment: Assignment,
  runner: Runner,
): Promise<Program> {
  if (cmd.trim() === '') throw new InputError('--cmd needs a command, such as --cmd "ruby game.rb".');
  if (path !== undefined && isLeftUnquoted(cmd, path))
    throw new InputError(`Put the whole command in quotes: --cmd "${cmd} ${path}"`);
  const program = runner.command(cmd, process.cwd(), buildRequestFor(assignment, []));
  const conversation = await program.start();
  await conversation.stop();
  const { text, ending } = conversation.opening;
  if (ending && ending.kind !== 'limit' && SHELL_REFUSALS.includes(ending.code ?? 0)) {
    const cause = text.trim().split('\n').at(-1);
    throw new InputError(
      `The command "${cmd}" could not be run.\n  ${cause}\nGive --cmd what you type in this folder to start your program, such as --cmd "python3 game.py" or --cmd ./game.`,
    );
  }
  return program;
}

/** As in `--cmd ruby game.rb`. Beside a command, a path is meant for a project or its word list. */
function isLeftUnquoted(cmd: string, path: string): boolean {
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
  return /^[^\s\\/]+$/.test(cmd) && isFile && !/\.(zip|txt)$/i.test(path);
}
