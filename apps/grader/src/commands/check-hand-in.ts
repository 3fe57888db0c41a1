import { basename, resolve } from 'node:path';
import type { Assignment } from '@gamemark/assignments';
import { openWorkshop } from '../build/workshop.ts';
import type { Workshop } from '../build/workshop-types.ts';
import { readHandIn } from '../intake/read-hand-in.ts';
import type { SubmissionFile } from '../intake/submission.ts';
import { runJob } from '../job/run-job.ts';
import { sandboxProblem } from '../launch/bubblewrap.ts';
import type { Result } from '../score/result.ts';
import { scoreFindings } from '../score/score.ts';
import { runnableCommand } from './runnable-command.ts';

/** The user's own program: its files, a command, or a command with the files that hold its word list. */
export interface OwnProgram {
  /** A folder, a zip or one file. Without it or a command, the current folder. */
  path?: string;
  cmd?: string;
}

export interface Checked {
  result: Result;
  files: SubmissionFile[];
}

/** A workshop for the user's own program, which runs even where there is no sandbox. Close it afterwards. */
export async function openOwnWorkshop({ cmd, path }: OwnProgram): Promise<Workshop> {
  if (cmd !== undefined) return openWorkshop({ launcher: 'none' });
  // The sandbox nearly always works, so the toolchain starts while it is being tried.
  const opening = openWorkshop({ launcher: 'bubblewrap', startsAhead: true });
  const warming = Promise.all([opening, readHandIn(path ?? '.')]).then(
    ([workshop, { files }]) => workshop.warmUp(files),
    () => {},
  );
  const [problem, sandboxed] = await Promise.all([sandboxProblem(), opening, warming]);
  if (!problem) return sandboxed;
  await sandboxed.close();
  process.stderr.write(
    'There is no working sandbox here, so your program runs without one. "gamemark doctor" says why.\n',
  );
  return openWorkshop({ launcher: 'none', startsAhead: true });
}

/** Grades one hand-in the way that `grade` would. */
export async function checkHandIn(
  assignment: Assignment,
  { path, cmd, seed = 1 }: OwnProgram & { seed?: number },
  workshop: Workshop,
): Promise<Checked> {
  const hasFiles = path !== undefined || cmd === undefined;
  const handIn = hasFiles ? await readHandIn(path ?? '.') : { files: [], isFinal: false };
  if (cmd !== undefined) await runnableCommand({ cmd, path }, assignment, workshop);
  const command = cmd === undefined ? undefined : { text: cmd, folder: process.cwd() };
  const findings = await runJob({ ...handIn, assignment, seed, command }, workshop);
  const id = hasFiles ? basename(resolve(path ?? '.')).replace(/\.zip$/i, '') : cmd;
  return { result: scoreFindings(id, findings, assignment), files: handIn.files };
}
