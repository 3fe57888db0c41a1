import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError } from '@gamemark/engine';
import { STATE } from '../store/out-folder.ts';
import { type Accounted, openDownload } from './download.ts';
import type { Student } from './student.ts';

export interface ClassList {
  /** By name, or else by id. */
  students: Student[];
  account: (Accounted & { download: string })[];
  /** Such as "Canvas download". */
  kinds: string[];
  close(): void;
}

const collator = new Intl.Collator('en', { numeric: true });

/** The students of one or more downloads. A later download's hand-in replaces an earlier one's. */
export async function openClass(paths: readonly string[], out: string): Promise<ClassList> {
  if (paths.some((path) => resolve(path) === resolve(out)))
    throw new InputError('--out must not be the folder of submissions itself.');
  const isOutput = (folder: string): boolean => folder === resolve(out) || existsSync(join(folder, STATE));
  const downloads = await Promise.all(
    paths.map(async (path) => ({ path, ...(await openDownload(path, isOutput)) })),
  );
  const latest = new Map(
    downloads.flatMap((download) =>
      download.students.map((student) => [student.identity.id, { student, download }]),
    ),
  );
  return {
    students: [...latest.values()].map(({ student }) => student).sort(byName),
    account: downloads.flatMap((download) =>
      download.account
        .map((entry) => {
          const isReplaced = entry.id !== undefined && latest.get(entry.id)?.download !== download;
          return {
            ...entry,
            download: basename(resolve(download.path)),
            ...(isReplaced && { unused: 'replaced by a later download' }),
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

export function byName(
  { identity: a }: Pick<Student, 'identity'>,
  { identity: b }: Pick<Student, 'identity'>,
): number {
  return collator.compare(a.name ?? a.id, b.name ?? b.id) || (a.id < b.id ? -1 : 1);
}
