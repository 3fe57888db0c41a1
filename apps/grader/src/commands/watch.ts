import { once } from 'node:events';
import { basename, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { isSource } from '@gamemark/runner/files';
import { watch } from 'chokidar';
import { isClutter, isClutterFolder } from '../intake/files/file-kinds.ts';

/** An editor saves in several steps, which should start one run. */
const SETTLE_MILLISECONDS = 150;

/** Calls `run` now and after each save under `path`, one run at a time, until the output is closed. */
export async function runOnEachSave(path: string, run: () => Promise<void>): Promise<void> {
  const root = resolve(path);
  const watcher = watch(root, {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    followSymlinks: false,
    ignored: (each) =>
      resolve(each) !== root && [isClutter, isClutterFolder].some((is) => is(basename(each))),
  });
  let changed = new Set<string>();
  let changedInLastRun = new Set<string>();
  let isRead = true;
  watcher.on('all', (_, file) => changed.add(file));
  watcher.on('error', (error) => process.stderr.write(`Some saves may go unseen: ${error}\n`));
  process.stdout.once('error', () => {
    isRead = false;
  });
  try {
    await once(watcher, 'ready');
    while (isRead) {
      changed = new Set();
      await run();
      await setTimeout(SETTLE_MILLISECONDS);
      // A file that changes in every run, such as a high score, is the program's doing and must not start another.
      const wasSaved = [...changed].some((file) => isSource(file) || !changedInLastRun.has(file));
      changedInLastRun = new Set(changed);
      if (wasSaved || !isRead) continue;
      await once(watcher, 'all');
      await setTimeout(SETTLE_MILLISECONDS);
    }
  } finally {
    await watcher.close();
  }
}
