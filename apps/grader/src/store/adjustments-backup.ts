// adjustments.csv holds hours of an instructor's work, and spreadsheets save beside it as readily as over it.

import { resolve } from 'node:path';
import type { FoundFolder } from './earlier-results.ts';
import type { OutFolder } from './out-folder.ts';
import { ADJUSTMENTS, BACKUP } from './output-paths.ts';
import type { Notice } from './result.ts';

export function restoreAdjustments({ out, earlier, damage }: FoundFolder): void {
  if (out.read(ADJUSTMENTS)) return;
  const backup = out.read(BACKUP + ADJUSTMENTS);
  if (backup) {
    out.replace(ADJUSTMENTS, backup, { flush: true });
    damage.push(
      `${ADJUSTMENTS} was restored as the last run read it. To undo an adjustment, empty its cell.`,
    );
  } else if (earlier.hasRun)
    damage.push(`${ADJUSTMENTS} is gone and had no backup, so a new one was started.`);
}

export function backUpAdjustments(out: OutFolder): void {
  const bytes = out.read(ADJUSTMENTS);
  if (bytes) out.update(BACKUP + ADJUSTMENTS, bytes);
}

/** Such as `adjustments.xlsx` and `adjustments (1).csv`. */
export function unreadCopies(out: OutFolder, given: readonly string[] = []): Notice {
  const read = [out.pathOf(ADJUSTMENTS), ...given].map((path) => resolve(path));
  return {
    title: `Saved beside ${ADJUSTMENTS}, and not read. Save your edits as ${ADJUSTMENTS} ("CSV UTF-8"), and move this away`,
    items: out
      .list('.')
      .filter(
        (name) => /^(?!~\$|\.).*adjustments.*\./i.test(name) && !read.includes(resolve(out.pathOf(name))),
      ),
  };
}
