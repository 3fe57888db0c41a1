import { basename, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '@gamemark/engine';
import { type Accounted, openDownload } from './download.ts';
import { asCorrectionOf, type Student } from './student.ts';

export interface ClassList {
  /** By name, or else by id. */
  students: Student[];
  account: (Accounted & { download: string })[];
  /** Students with different hand-ins in two downloads, where nothing shows which is the later. */
  unordered: Student[];
  /** Such as "Canvas download". */
  kinds: string[];
  close(): void;
}

const collator = new Intl.Collator('en', { numeric: true });

/** The students of one or more downloads. Of a student's hand-ins the latest counts, or else the last named. */
export async function openClass(
  paths: readonly string[],
  out: string,
  isOutFolder: (folder: string) => boolean,
): Promise<ClassList> {
  if (paths.some((path) => resolve(path) === resolve(out)))
    throw new InputError('--out must not be the folder of submissions itself.');
  const isOutput = (folder: string): boolean => folder === resolve(out) || isOutFolder(folder);
  const downloads = await Promise.all(
    paths.map(async (path) => ({ path, ...(await openDownload(path, isOutput)) })),
  );
  const latest = new Map<string, { student: Student; download: (typeof downloads)[number] }>();
  const unordered = new Map<string, Student>();
  for (const download of downloads)
    for (const found of download.students) {
      const { id } = found.identity;
      const known = latest.get(id)?.student;
      const student = asCorrectionOf(known, found);
      const isLater = known && student === found ? comesAfter(student, known) : true;
      if (isLater !== false) latest.set(id, { student, download });
      if (known && isLater === undefined && (await differ(known, student))) unordered.set(id, student);
    }
  return {
    students: [...latest.values()].map(({ student }) => student).sort(byName),
    unordered: [...unordered.values()],
    account: downloads.flatMap((download) =>
      download.account
        .map((entry) => {
          const isReplaced = entry.id !== undefined && latest.get(entry.id)?.download !== download;
          return {
            ...entry,
            download: basename(resolve(download.path)),
            ...(isReplaced && { unused: 'replaced by a hand-in in another download' }),
          };
        })
        .sort((a, b) => collator.compare(a.entry, b.entry)),
    ),
    kinds: [
      ...new Set(downloads.map(({ layout }) => (layout ? `${layout.title} download` : 'class folder'))),
    ],
    close: () => {
      for (const download of downloads) download.close();
    },
  };
}

/** Undefined if the downloads do not tell. The same attempt again does not undo its correction. */
function comesAfter({ identity, order }: Student, other: Student): boolean | undefined {
  if (identity.layout !== other.identity.layout || order === undefined || other.order === undefined)
    return undefined;
  return order === other.order ? !other.identity.isCorrected : order > other.order;
}

async function differ(one: Student, other: Student): Promise<boolean> {
  const filesOf = async (student: Student): Promise<unknown> => (await student.list().unpack()).files;
  return !isDeepStrictEqual(await filesOf(one), await filesOf(other));
}

export function byName(
  { identity: a }: Pick<Student, 'identity'>,
  { identity: b }: Pick<Student, 'identity'>,
): number {
  return collator.compare(a.name ?? a.id, b.name ?? b.id) || (a.id < b.id ? -1 : 1);
}
