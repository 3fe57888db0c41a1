import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { idFrom, loadAssignment } from '@gamemark/assignments';
import { InputError } from '@gamemark/engine';

import { BUNDLE_KINDS, type BundleKindName } from '../bundle/kinds.ts';
import { zipOf } from '../bundle/zip.ts';

export interface BundleOptions {
  kind: BundleKindName;
  assignment: string;
  /** The zip to write, or a folder for it. */
  out?: string;
}

export async function bundle({ kind, assignment: name, out = '.' }: BundleOptions): Promise<void> {
  const assignment = await loadAssignment(name);
  const { files, advice } = BUNDLE_KINDS[kind];
  const zip = await zipOf(await files(assignment));
  const path = /\.zip$/i.test(out) ? out : join(out, `${idFrom(assignment.name)}-${kind}.zip`);
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(`${path}.part`, zip);
    await rename(`${path}.part`, path);
  } catch (error) {
    throw new InputError(`Cannot write ${path}: ${(error as Error).message}`);
  }
  process.stdout.write(`Wrote ${path}\n${advice}\n`);
}
