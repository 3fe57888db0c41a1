import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMPILER_LIMITS } from '../../build/compiling.ts';
import type { Toolchain } from '../../build/toolchain.ts';
import { writeTree } from '../../build/working-tree.ts';
import type { Starter } from '../../conversation/starter.ts';
import { UNTIL_EXIT } from '../../conversation/waiting.ts';
import { IS_LINUX } from '../../launch/platform.ts';
import type { Reply } from '../../program/conversation.ts';
import seeding from './seed.c?raw';
import shim from './shim.c?raw';

// The shim reports a crash by addresses from the program's start.
const FLAGS = ['-w', '-g1', '-pipe', ...(IS_LINUX ? ['-fPIE', '-pie'] : [])];
const shims = new WeakMap<Toolchain, Map<boolean, Promise<Buffer>>>();

/** Runs a C or C++ compiler in `folder`, contained, until it exits. */
export async function runCompiler(
  starter: Starter,
  toolchain: Toolchain,
  place: { folder: string; folderBytes: number },
  args: readonly string[],
): Promise<Reply & { succeeded: boolean }> {
  const { opening } = await starter.startHelper(
    {
      ...toolchain,
      ...place,
      command: [toolchain.path, ...FLAGS, ...args],
      cwd: '.',
      access: 'in-place',
      limits: COMPILER_LIMITS,
    },
    UNTIL_EXIT,
  );
  return { ...opening, succeeded: opening.ending?.kind === 'exit' && opening.ending.code === 0 };
}

/** The object file that is linked into every program. It is compiled once for a run. */
export function compiledShim(starter: Starter, toolchain: Toolchain, hasThreads: boolean): Promise<Buffer> {
  const known = shims.get(toolchain) ?? new Map<boolean, Promise<Buffer>>();
  const object = known.get(hasThreads) ?? compileShim(starter, toolchain, hasThreads);
  shims.set(toolchain, known.set(hasThreads, object));
  object.catch(() => known.delete(hasThreads));
  return object;
}

async function compileShim(starter: Starter, toolchain: Toolchain, hasThreads: boolean): Promise<Buffer> {
  const folder = starter.scratch.folder();
  const folderBytes = writeTree(folder, [{ path: 'shim.c', bytes: Buffer.from(seeding + shim) }]);
  const args = [...(hasThreads ? ['-DGAMEMARK_THREADS'] : []), '-pthread', '-c', '-x', 'c', 'shim.c'];
  const { succeeded, text } = await runCompiler(starter, toolchain, { folder, folderBytes }, args);
  if (!succeeded) throw new Error(`Gamemark's own C file does not compile with ${toolchain.path}:\n${text}`);
  return readFileSync(join(folder, 'shim.o'));
}
