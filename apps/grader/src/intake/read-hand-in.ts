import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError } from '@gamemark/engine';
import { HandInProblem } from './entry.ts';
import { isZip } from './file-kinds.ts';
import { fileEntry, folderEntries } from './folder.ts';
import type { HandIn } from './submission.ts';
import { unpack } from './unpack.ts';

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
