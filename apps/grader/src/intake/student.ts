import { isArchive } from './files/file-kinds.ts';
import { HandInProblem, type ListedFile } from './files/listed-file.ts';
import { restoreCanvasNames } from './files/renamed-files.ts';
import { type Unpacked, unpack } from './files/unpack.ts';
import type { LayoutId, Part } from './layouts/layout.ts';

/** Who handed in, and when, as far as the download tells. */
export interface Identity extends Pick<Part, 'id' | 'name' | 'time' | 'isLate' | 'feedbackPath'> {
  layout?: LayoutId;
  /** The files are the instructor's corrected copy, and the rest is as the LMS gave it. */
  isCorrected?: boolean;
}

export interface Student {
  identity: Identity;
  /** Greater for a later attempt in the same LMS. Missing where the download does not tell. */
  order?: number;
  /** Lists the student's files, and reads none. */
  list(): Packed;
}

export interface Packed {
  /** Changes whenever `unpack` could give something else. */
  stamp: string;
  bytes: number;
  unpack(): Promise<Unpacked>;
}

const UNKNOWN_ORDER =
  'There are several attempts, and their dates could not be read. Take all but the latest out of the download.';

/** One student, from all the parts that bear their id. */
export function studentOf(parts: readonly Part[], layout: LayoutId | undefined): Student {
  const used = parts.filter(({ unused }) => !unused);
  const { id = '', name, time } = used[0] ?? parts[0] ?? {};
  const isLate = used.some((part) => part.isLate) || undefined;
  const feedbackPath = used.find((part) => part.feedbackPath)?.feedbackPath;
  const attempts = new Set(parts.map((part) => part.time)).size;
  const remarks = attempts > 1 ? [`Only the latest of your ${attempts} attempts was graded.`] : [];
  const unreadTimes = new Set(parts.map((part) => part.unreadTime));
  const doubts = unreadTimes.size > 1 ? [UNKNOWN_ORDER] : [];
  const isPacked = layout !== undefined || used.some(({ fileName = '' }) => isArchive(fileName));

  const packed = (entries: readonly ListedFile[]): Packed => ({
    stamp: JSON.stringify([
      layout,
      isPacked,
      attempts,
      entries.map(({ path, size, stamp }) => [path, size, stamp]),
    ]),
    bytes: entries.reduce((sum, { size }) => sum + size, 0),
    unpack: async () => {
      const { files, problems, notes, leftOut } = await unpack(entries, isPacked);
      const named = layout === 'canvas' ? restoreCanvasNames(files) : files;
      return { files: named, problems: [...doubts, ...problems], notes: [...remarks, ...notes], leftOut };
    },
  });
  const list = (): Packed => {
    try {
      return packed(used.flatMap(entriesOf));
    } catch (error) {
      if (!(error instanceof HandInProblem)) throw error;
      const unpacked = { files: [], problems: [error.message], notes: [], leftOut: [] };
      return { stamp: error.message, bytes: 0, unpack: async () => unpacked };
    }
  };
  const order = time ?? used.findLast(({ uploadNumber }) => uploadNumber)?.uploadNumber;
  return { identity: { id, name, time, isLate, feedbackPath, layout }, order, list };
}

/** A plain folder with the id of a hand-in from an LMS is a corrected copy of it. It is no less late. */
export function asCorrectionOf(
  original: Pick<Student, 'identity' | 'order'> | undefined,
  student: Student,
): Student {
  return original?.identity.layout && !student.identity.layout
    ? { ...student, identity: { ...original.identity, isCorrected: true }, order: original.order }
    : student;
}

function entriesOf({ item, fileName = item.name }: Part): ListedFile[] {
  if (item.kind === 'file') return [{ ...item.entry, path: fileName }];
  return item.kind === 'folder' ? item.entries() : [];
}
