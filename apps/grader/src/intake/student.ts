import { type Entry, HandInProblem } from './entry.ts';
import { isArchive } from './file-kinds.ts';
import type { LayoutId, Part } from './layouts/layout.ts';
import { restoreCanvasNames } from './renamed-files.ts';
import type { HandIn } from './submission.ts';
import { type Unpacked, unpack } from './unpack.ts';

/** Who handed in, and when, as far as the download tells. */
export interface Identity extends Pick<Part, 'id' | 'name' | 'time' | 'isLate' | 'feedbackPath'> {
  layout?: LayoutId;
}

export interface Student {
  identity: Identity;
  read(): Promise<Contents & HandIn>;
}

interface Contents extends Unpacked {
  /** Tells two hand-ins apart when neither can be opened. */
  packedBytes: number;
}

/** One student, from all the parts that bear their id. */
export function studentOf(parts: readonly Part[], layout: LayoutId | undefined): Student {
  const used = parts.filter(({ unused }) => !unused);
  const { id = '', name, time } = used[0] ?? parts[0] ?? {};
  const isLate = used.some((part) => part.isLate) || undefined;
  const feedbackPath = used.find((part) => part.feedbackPath)?.feedbackPath;
  const attempts = new Set(parts.map((part) => part.time)).size;
  const remarks = attempts > 1 ? [`Only the latest of your ${attempts} attempts was graded.`] : [];
  const isFinal = layout !== undefined || used.some(({ fileName = '' }) => isArchive(fileName));
  return {
    identity: { id, name, time, isLate, feedbackPath, layout },
    read: async () => {
      const { files, notes, ...rest } = await readParts(used, isFinal);
      const named = layout === 'canvas' ? restoreCanvasNames(files) : files;
      return { ...rest, files: named, isFinal, notes: [...remarks, ...notes] };
    },
  };
}

async function readParts(parts: readonly Part[], areAttachments: boolean): Promise<Contents> {
  try {
    const entries = parts.flatMap(entriesOf);
    const packedBytes = entries.reduce((sum, { size }) => sum + size, 0);
    return { ...(await unpack(entries, areAttachments)), packedBytes };
  } catch (error) {
    if (!(error instanceof HandInProblem)) throw error;
    return { files: [], problems: [error.message], notes: [], packedBytes: 0 };
  }
}

function entriesOf({ item, fileName = item.name }: Part): Entry[] {
  if (item.kind === 'file') return [{ ...item.entry, path: fileName }];
  return item.kind === 'folder' ? item.entries() : [];
}
