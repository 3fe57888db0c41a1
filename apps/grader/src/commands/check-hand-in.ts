import { basename, resolve } from 'node:path';
import type { Assignment } from '@gamemark/assignments';
import type { Workshop } from '../build/workshop-types.ts';
import { readHandIn } from '../intake/read-hand-in.ts';
import type { SubmissionFile } from '../intake/submission.ts';
import { runJob } from '../job/run-job.ts';
import type { Result } from '../score/result.ts';
import { ownRunCommand } from '../score/run-command.ts';
import { scoreFindings } from '../score/score.ts';
import type { OwnProgram } from './own-workshop.ts';
import { runnableCommand } from './runnable-command.ts';

export interface Checked {
  result: Result;
  files: SubmissionFile[];
}

/** Grades one hand-in the way that `grade` would. */
export async function checkHandIn(
  assignment: Assignment,
  { path, cmd, entry, seed = 1, assignment: typedName }: OwnProgram & { seed?: number; assignment: string },
  workshop: Workshop,
): Promise<Checked> {
  const hasFiles = path !== undefined || cmd === undefined;
  const handIn = hasFiles ? await readHandIn(path ?? '.') : { files: [], isFinal: false };
  if (cmd !== undefined) await runnableCommand({ cmd, path }, assignment, workshop);
  const command = cmd === undefined ? undefined : { text: cmd, folder: process.cwd() };
  const findings = await runJob({ ...handIn, assignment, seed, entry, command }, workshop);
  const id = hasFiles ? basename(resolve(path ?? '.')).replace(/\.zip$/i, '') : cmd;
  return {
    result: scoreFindings(id, findings, assignment, { run: ownRunCommand(typedName, path) }),
    files: handIn.files,
  };
}
