import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { requireProgram } from './host.ts';
import source from './no-network.c?raw';
import type { Scratch } from './scratch.ts';

const wrappers = new WeakMap<Scratch, Promise<string>>();

/** The path of a program that runs its arguments without a network. It is compiled once for a run. */
export function noNetworkWrapper(scratch: Scratch): Promise<string> {
  const wrapper = wrappers.get(scratch) ?? compileWrapper(scratch.folder());
  wrappers.set(scratch, wrapper);
  return wrapper;
}

async function compileWrapper(folder: string): Promise<string> {
  const path = join(folder, 'no-network');
  await execa(requireProgram('gcc', 'gcc'), ['-x', 'c', '-', '-o', path], { input: source });
  for (const each of [folder, path]) chmodSync(each, 0o755);
  return path;
}
