import { cpSync, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { LaunchRequest } from './launcher.ts';
import type { Placement } from './local-process.ts';
import { removeFolder, type Scratch } from './scratch.ts';

/** What even an empty file counts for against the disk limit. */
export const FILE_COST = 4096;

/** A launch's home on the host's own disk, for launchers that cannot mount one. */
export function makeHome(
  request: LaunchRequest,
  scratch: Scratch,
): Pick<Placement, 'home' | 'diskUsed' | 'release'> {
  const isInPlace = request.access === 'in-place';
  const home = isInPlace ? request.folder : scratch.folder();
  if (!isInPlace) cpSync(request.folder, home, { recursive: true });
  return {
    home,
    diskUsed: () => folderSize(home) - request.folderBytes,
    release: async () => (isInPlace ? undefined : removeFolder(home)),
  };
}

export function folderSize(path: string): number {
  try {
    const stats = lstatSync(path);
    if (!stats.isDirectory()) return Math.max(stats.size, FILE_COST);
    return readdirSync(path).reduce((sum, name) => sum + folderSize(join(path, name)), FILE_COST);
  } catch {
    // The program has just removed it.
    return 0;
  }
}
