import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError } from '@gamemark/engine';
import type { SubmissionFile } from '@gamemark/runner/files';
import { isZip } from './file-kinds.ts';
import { fileEntry, folderEntries } from './folder.ts';
import { HandInProblem } from './listed-file.ts';
import { unpack } from './unpack.ts';

/** What a student handed in, unpacked and tidied. */
export interface HandIn {
  files: SubmissionFile[];
  /** False for a student's working folder, of which no report is expected yet. */
  isFinal: boolean;
  /** The names of files that were left out, and that might hold the program. */
  leftOut?: readonly string[];
}

/** Reads one student's folder, zip or single source file. */
export async function readHandIn(path: string): Promise<HandIn> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`There is no file or folder at ${path}.`);
  try {
    const { files, problems, leftOut } = await unpack(
      stats.isFile() ? [fileEntry(path, basename(path))] : folderEntries(path),
      false,
    );
    if (problems.length > 0) throw new HandInProblem(problems.join(' '));
    return { files, leftOut, isFinal: stats.isFile() && isZip(path) };
  } catch (error) {
    throw error instanceof HandInProblem ? new InputError(`Cannot use ${path}. ${error.message}`) : error;
  }
}
