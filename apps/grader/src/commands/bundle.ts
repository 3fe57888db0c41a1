import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { loadAssignment } from '@gamemark/assignments';
import { InputError } from '@gamemark/engine';
import { idFrom } from '@gamemark/games';
import { writeOutput } from '@gamemark/terminal/command';
import { BUNDLE_KINDS, type BundleKindName } from '../publish/zips/bundle-kinds.ts';
import { zipOf } from '../publish/zips/zip.ts';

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
  // An earlier zip stays whole until the new one is.
  await writeOutput(`${path}.part`, zip);
  await rename(`${path}.part`, path).catch(({ message }: Error) => {
    throw new InputError(`Cannot write ${path}: ${message}`);
  });
  process.stdout.write(`Wrote ${path}\n${advice}\n`);
}
