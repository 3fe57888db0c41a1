import { basename, resolve } from 'node:path';
import type { Assignment } from '@gamemark/games';
import type { Runner } from '@gamemark/runner';
import type { SubmissionFile } from '@gamemark/runner/files';
import { runJob } from '../grading/job/run-job.ts';
import { readHandIn } from '../intake/files/read-hand-in.ts';
import { ownRunCommand } from '../marking/score/run-command.ts';
import { scoreFindings } from '../marking/score/score.ts';
import type { Result } from '../store/result.ts';
import type { OwnProgram } from './own-runner.ts';
import { runnableCommand } from './runnable-command.ts';

export interface Checked {
  result: Result;
  files: SubmissionFile[];
}

/** Grades one hand-in the way that `grade` would. */
export async function checkHandIn(
  assignment: Assignment,
  { path, cmd, entry, seed = 1, assignment: typedName }: OwnProgram & { seed?: number; assignment: string },
  runner: Runner,
): Promise<Checked> {
  const hasFiles = path !== undefined || cmd === undefined;
  const handIn = hasFiles ? await readHandIn(path ?? '.') : { files: [], isFinal: false };
  if (cmd !== undefined) await runnableCommand({ cmd, path }, assignment, runner);
  const command = cmd === undefined ? undefined : { text: cmd, folder: process.cwd() };
  const findings = await runJob({ ...handIn, assignment, seed, entry, command }, runner);
  const id = hasFiles ? basename(resolve(path ?? '.')).replace(/\.zip$/i, '') : cmd;
  return {
    result: scoreFindings(id, findings, assignment, { run: ownRunCommand(typedName, path) }),
    files: handIn.files,
  };
}
