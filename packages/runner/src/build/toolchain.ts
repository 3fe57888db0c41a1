import { chmodSync, existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { execa } from 'execa';
import which from 'which';
import { isOpenToAll } from '../launch/platform.ts';
import type { Scratch } from '../launch/scratch.ts';

export interface Toolchain {
  /** The real program, not a version manager's shim. */
  path: string;
  version: string;
  /** All that it reads, for the sandbox to show. */
  reads: string[];
  env: Record<string, string>;
}

export interface ToolchainSpec {
  title: string;
  /** Programs to try, the most wanted first. */
  candidates(): string[];
  /** Undefined if the program turns out not to work. */
  inspect(path: string): Promise<Omit<Toolchain, 'env'> | undefined>;
  install: Record<'linux' | 'darwin' | 'win32', string>;
}

export class MissingToolchain extends Error {
  constructor({ title, install }: ToolchainSpec) {
    const command = install[process.platform as keyof typeof install] ?? install.linux;
    super(`${title} is not installed. Install it with: ${command}`);
  }
}

/** `stage` is given when programs run as another user, who must be able to reach the toolchain. */
export async function findToolchain(spec: ToolchainSpec, stage?: Scratch): Promise<Toolchain> {
  let wanted: Toolchain | undefined;
  for (const candidate of new Set(spec.candidates())) {
    const found = await spec.inspect(candidate);
    if (!found) continue;
    wanted ??= { ...found, env: {} };
    // A toolchain that is as new, and that any user can read, saves copying the first one for that user.
    const isInReach = (): boolean => [found.path, realpathSync(found.path)].every(isOpenToAll);
    if (!stage || (isInReach() && isAsNew(found.version, wanted.version))) return { ...found, env: {} };
  }
  if (!wanted || !stage) throw new MissingToolchain(spec);
  return copyWithinReach(wanted, stage);
}

export function onPath(...names: string[]): string[] {
  return names.flatMap((name) => which.sync(name, { all: true, nothrow: true }) ?? []);
}

/** What the program prints to one stream, or undefined if it fails. A shim's shell may warn on the other. */
export async function ask(
  path: string,
  args: readonly string[],
  stream: 'stdout' | 'stderr' = 'stdout',
): Promise<string | undefined> {
  const run = await execa(path, args, { stdin: 'ignore', reject: false });
  return run.failed ? undefined : run[stream];
}

/** A program's folders by the usual layout. Never the folder above them, which may be someone's home. */
export function installedParts(program: string, ...names: string[]): string[] {
  const prefix = dirname(dirname(realpathSync(program)));
  return names.map((name) => join(prefix, name)).filter((path) => existsSync(path));
}

function isAsNew(version: string, other: string): boolean {
  const release = (text: string): string => text.split('.', 2).join('.');
  return release(version).localeCompare(release(other), 'en', { numeric: true }) >= 0;
}

async function copyWithinReach(toolchain: Toolchain, scratch: Scratch): Promise<Toolchain> {
  const stage = scratch.folder();
  const copy = ['--archive', '--parents', '--force', ...toolchain.reads, stage];
  // Hard links are far quicker, but cannot cross disks.
  await execa('cp', ['--link', ...copy]).catch(() => execa('cp', ['--remove-destination', ...copy]));
  for (const path of toolchain.reads)
    for (let folder = dirname(join(stage, path)); folder.startsWith(stage); folder = dirname(folder))
      chmodSync(folder, 0o755);
  const libraries = toolchain.reads
    .filter((path) => basename(path) === 'lib')
    .map((path) => join(stage, path));
  return {
    version: toolchain.version,
    path: join(stage, realpathSync(toolchain.path)),
    reads: [stage],
    env: { LD_LIBRARY_PATH: libraries.join(':') },
  };
}
