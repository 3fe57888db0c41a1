import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { memoize } from 'es-toolkit';
import { execa } from 'execa';
import source from './no-network.c?raw';
import { requireProgram } from './platform.ts';
import type { Scratch } from './scratch.ts';

/** The path of a program that runs its arguments without a network. It is compiled once for a run. */
export const noNetworkWrapper = memoize(async (scratch: Scratch): Promise<string> => {
  const folder = scratch.folder();
  const path = join(folder, 'no-network');
  await execa(requireProgram('gcc', 'gcc'), ['-x', 'c', '-', '-o', path], { input: source });
  for (const each of [folder, path]) chmodSync(each, 0o755);
  return path;
});
