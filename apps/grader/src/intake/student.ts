import { type Entry, HandInProblem } from './entry.ts';
import { isArchive } from './file-kinds.ts';
import type { LayoutId, Part } from './layouts/layout.ts';
import { restoreCanvasNames } from './renamed-files.ts';
import { type Unpacked, unpack } from './unpack.ts';

/** Who handed in, and when, as far as the download tells. */
export interface Identity extends Pick<Part, 'id' | 'name' | 'time' | 'isLate' | 'feedbackPath'> {
  layout?: LayoutId;
}

export interface Student {
  identity: Identity;
  /** Lists the student's files, and reads none. */
  list(): Packed;
}

export interface Packed {
  /** Changes whenever `unpack` could give something else. */
  stamp: string;
  bytes: number;
  unpack(): Promise<Unpacked>;
}

/** One student, from all the parts that bear their id. */
export function studentOf(parts: readonly Part[], layout: LayoutId | undefined): Student {
  const used = parts.filter(({ unused }) => !unused);
  const { id = '', name, time } = used[0] ?? parts[0] ?? {};
  const isLate = used.some((part) => part.isLate) || undefined;
  const feedbackPath = used.find((part) => part.feedbackPath)?.feedbackPath;
  const attempts = new Set(parts.map((part) => part.time)).size;
  const remarks = attempts > 1 ? [`Only the latest of your ${attempts} attempts was graded.`] : [];
  const isPacked = layout !== undefined || used.some(({ fileName = '' }) => isArchive(fileName));

  const packed = (entries: readonly Entry[]): Packed => ({
    stamp: JSON.stringify([
      layout,
      isPacked,
      attempts,
      entries.map(({ path, size, stamp }) => [path, size, stamp]),
    ]),
    bytes: entries.reduce((sum, { size }) => sum + size, 0),
    unpack: async () => {
      const { files, problems, notes } = await unpack(entries, isPacked);
      const named = layout === 'canvas' ? restoreCanvasNames(files) : files;
      return { files: named, problems, notes: [...remarks, ...notes] };
    },
  });
  const list = (): Packed => {
    try {
      return packed(used.flatMap(entriesOf));
    } catch (error) {
      if (!(error instanceof HandInProblem)) throw error;
      const unpacked = { files: [], problems: [error.message], notes: [] };
      return { stamp: error.message, bytes: 0, unpack: async () => unpacked };
    }
  };
  return { identity: { id, name, time, isLate, feedbackPath, layout }, list };
}

function entriesOf({ item, fileName = item.name }: Part): Entry[] {
  if (item.kind === 'file') return [{ ...item.entry, path: fileName }];
  return item.kind === 'folder' ? item.entries() : [];
}
