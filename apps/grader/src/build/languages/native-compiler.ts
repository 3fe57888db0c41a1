import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Reply } from '../../converse/conversation.ts';
import type { Runner } from '../../converse/runner.ts';
import { UNTIL_EXIT } from '../../converse/waiting.ts';
import { IS_LINUX } from '../../launch/host.ts';
import { COMPILER_LIMITS } from '../compiling.ts';
import seeding from '../seeding/seed.c?raw';
import type { Toolchain } from '../toolchain.ts';
import { writeTree } from '../working-tree.ts';
import shim from './shim.c?raw';

// The shim reports a crash by addresses from the program's start.
const FLAGS = ['-w', '-g1', '-pipe', ...(IS_LINUX ? ['-fPIE', '-pie'] : [])];
const shims = new WeakMap<Toolchain, Map<boolean, Promise<Buffer>>>();

/** Runs a C or C++ compiler in `folder`, contained, until it exits. */
export async function runCompiler(
  runner: Runner,
  toolchain: Toolchain,
  place: { folder: string; folderBytes: number },
  args: readonly string[],
): Promise<Reply & { succeeded: boolean }> {
  const { opening } = await runner.startHelper(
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
export function compiledShim(runner: Runner, toolchain: Toolchain, hasThreads: boolean): Promise<Buffer> {
  const known = shims.get(toolchain) ?? new Map<boolean, Promise<Buffer>>();
  const object = known.get(hasThreads) ?? compileShim(runner, toolchain, hasThreads);
  shims.set(toolchain, known.set(hasThreads, object));
  object.catch(() => known.delete(hasThreads));
  return object;
}

async function compileShim(runner: Runner, toolchain: Toolchain, hasThreads: boolean): Promise<Buffer> {
  const folder = runner.scratch.folder();
  const folderBytes = writeTree(folder, [{ path: 'shim.c', bytes: Buffer.from(seeding + shim) }]);
  const args = [...(hasThreads ? ['-DGAMEMARK_THREADS'] : []), '-pthread', '-c', '-x', 'c', 'shim.c'];
  const { succeeded, text } = await runCompiler(runner, toolchain, { folder, folderBytes }, args);
  if (!succeeded) throw new Error(`Gamemark's own C file does not compile with ${toolchain.path}:\n${text}`);
  return readFileSync(join(folder, 'shim.o'));
}
