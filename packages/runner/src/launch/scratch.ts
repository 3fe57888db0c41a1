import { chmodSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { chmod, lstat, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onExit } from 'signal-exit';
import { IS_ROOT, isOpenToAll, isRunning } from './platform.ts';

const PREFIX = 'gamemark-scratch-';
const REMOVAL = { recursive: true, force: true, maxRetries: 3 };

/** One run's temporary folder, which goes when the run ends, however it ends. */
export class Scratch {
  readonly root: string;
  private readonly cleanUps = new Set<() => unknown>();
  private readonly forgetExit: () => void;
  private readonly swept: Promise<void>;
  private folders = 0;

  constructor() {
    const usual = realpathSync(tmpdir());
    const parent = IS_ROOT && !isOpenToAll(usual) ? '/tmp' : usual;
    this.root = mkdtempSync(join(parent, `${PREFIX}${process.pid}-`));
    // An unprivileged user may pass through to the folders that are handed to it.
    if (IS_ROOT) chmodSync(this.root, 0o711);
    this.forgetExit = onExit(() => {
      void this.cleanUp();
      try {
        rmSync(this.root, REMOVAL);
      } catch {
        // The next run sweeps it up.
      }
    });
    this.swept = sweep(parent);
  }

  /** A new, private folder. */
  folder(): string {
    const path = join(this.root, String(++this.folders));
    mkdirSync(path, { mode: 0o700 });
    return path;
  }

  /** Runs `cleanUp` when the run ends, unless the returned function is called first. A signal allows no waiting. */
  atEnd(cleanUp: () => unknown): () => void {
    this.cleanUps.add(cleanUp);
    return () => this.cleanUps.delete(cleanUp);
  }

  async close(): Promise<void> {
    await this.cleanUp();
    await Promise.all([removeFolder(this.root), this.swept]);
    this.forgetExit();
  }

  private cleanUp(): Promise<unknown> {
    const cleanUps = [...this.cleanUps].reverse();
    this.cleanUps.clear();
    return Promise.allSettled(cleanUps.map((cleanUp) => cleanUp()));
  }
}

/** Copes with folders that a program has made read-only. */
export async function removeFolder(path: string): Promise<void> {
  try {
    await rm(path, REMOVAL);
  } catch {
    await unlock(path).catch(() => {});
    await rm(path, REMOVAL);
  }
}

async function unlock(folder: string): Promise<void> {
  await chmod(folder, 0o700);
  for (const entry of await readdir(folder, { withFileTypes: true }))
    if (entry.isDirectory()) await unlock(join(folder, entry.name));
}

/** Removes what killed runs of this user left behind. */
async function sweep(parent: string): Promise<void> {
  const names = await readdir(parent).catch(() => []);
  const stale = names.filter(
    (name) => name.startsWith(PREFIX) && !isRunning(Number.parseInt(name.slice(PREFIX.length), 10)),
  );
  // Another run may be sweeping too.
  await Promise.allSettled(
    stale.map(async (name) => {
      const stats = await lstat(join(parent, name));
      if (stats.isDirectory() && stats.uid === (process.getuid?.() ?? 0))
        await removeFolder(join(parent, name));
    }),
  );
}
