import { chmodSync, closeSync, openSync, rmSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import type { Scratch } from '../launch/scratch.ts';

/** A file that grows by a byte for each line typed. A seeded program's clock goes by its size. */
export interface LineCounter {
  path: string;
  count(): void;
  remove(): void;
}

/** Makes a counter for each process of a run. */
export class LineCounters {
  private readonly folder: string;
  private made = 0;

  constructor(scratch: Scratch) {
    this.folder = scratch.folder();
    chmodSync(this.folder, 0o711);
  }

  open(): LineCounter {
    const path = join(this.folder, String(++this.made));
    const file = openSync(path, 'a');
    chmodSync(path, 0o644);
    return {
      path,
      count: () => void writeSync(file, '\n'),
      remove() {
        closeSync(file);
        rmSync(path, { force: true });
      },
    };
  }
}
