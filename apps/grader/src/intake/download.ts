import { groupBy, InputError } from '@gamemark/engine';
import { isSource } from '@gamemark/runner/files';
import { type Item, itemsOf, type Listing, listItems } from './files/items.ts';
import type { Layout, Part } from './layouts/layout.ts';
import { plainParts, recognise } from './layouts/layouts.ts';
import { type Student, studentOf } from './student.ts';

/** What became of one file or folder of a download. */
export interface Accounted {
  entry: string;
  id?: string;
  /** Why it is not graded. */
  unused?: string;
  /** It belongs to no student, and a person may have meant it to. */
  isStray?: boolean;
}

export interface Download {
  /** Missing for a plain folder. */
  layout?: Layout;
  students: Student[];
  account: Accounted[];
  close(): void;
}

/** Finds the students in a class folder or an LMS download, zipped or not. Their files are read later. */
export async function openDownload(path: string, isOutput: (folder: string) => boolean): Promise<Download> {
  const listing = await listItems(path, isOutput);
  const items = await withoutWrapper(listing);
  const usable = items.filter(({ kind }) => kind !== 'ignored');
  const { layout, parts: named = [] } = (await recognise(usable)) ?? {};
  const taken = new Set(named.map(({ item }) => item));
  const attempts = groupBy(
    [...named, ...plainParts(usable.filter((item) => !taken.has(item)))],
    ({ id }) => id,
  );
  const byStudent = [...attempts.values()].map(markEarlierAttempts);
  if (byStudent.length === 0) {
    listing.close();
    throw new InputError(`${path} holds no submissions. Each student needs a folder or a zip in it.`);
  }
  const partsByItem = new Map(byStudent.flat().map((part) => [part.item, part]));
  return {
    layout,
    students: byStudent.map((parts) =>
      studentOf(parts, parts.some(({ item }) => taken.has(item)) ? layout?.id : undefined),
    ),
    account: items.map((item) => accountFor(item, partsByItem.get(item))),
    close: listing.close,
  };
}

/** Looks inside a lone folder that is an unpacked download, or a class folder that was zipped. */
async function withoutWrapper({ items, isZipped }: Listing): Promise<Item[]> {
  const [only, ...others] = items.filter(({ kind }) => kind !== 'ignored');
  if (only?.kind !== 'folder' || others.length > 0 || (await recognise([only]))) return items;
  const inside = itemsOf(only.entries());
  const usable = inside.filter(({ kind }) => kind !== 'ignored');
  const isClass = isZipped && !usable.some(({ name }) => name === 'src' || isSource(name));
  const isWrapper = (isClass && plainParts(usable).length > 1) || (await recognise(usable));
  return isWrapper ? [...items.filter((item) => item !== only), ...inside] : items;
}

function markEarlierAttempts(parts: Part[]): Part[] {
  const latest = Math.max(...parts.map(({ time = 0 }) => time));
  return parts.map((part) =>
    (part.time ?? latest) < latest ? { ...part, unused: 'an earlier attempt' } : part,
  );
}

function accountFor(item: Item, part: Part | undefined): Accounted {
  if (item.kind === 'ignored') return { entry: item.name, unused: item.reason, isStray: item.isStray };
  if (!part) return { entry: item.name, unused: 'belongs to no student', isStray: true };
  return { entry: item.name, id: part.id, unused: part.unused };
}
