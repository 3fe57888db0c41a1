import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { groupBy, InputError } from '@gamemark/engine';
import { isInPackage } from '@gamemark/runner/files';
import { partition } from 'es-toolkit';
import { isClutter, isClutterFolder, isZip } from './file-kinds.ts';
import { childrenOf, fileEntry, folderEntries } from './folder.ts';
import { HandInProblem, type ListedFile } from './listed-file.ts';
import { openZip } from './zip.ts';

/** A file or folder at the top of a download. */
export type Item =
  | { kind: 'file'; name: string; entry: ListedFile }
  | { kind: 'folder'; name: string; entries(): ListedFile[] }
  | { kind: 'ignored'; name: string; reason: string; isStray?: boolean };

export interface Listing {
  items: Item[];
  isZipped: boolean;
  close(): void;
}

/** Entries of a zipped download, clutter included. */
const DOWNLOAD_LIMIT = 250_000;

/** Lists the top of a folder or zip, reading no file. `isOutput` tells the folders that grading itself made. */
export async function listItems(path: string, isOutput: (folder: string) => boolean): Promise<Listing> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`There is no file or folder at ${path}.`);
  if (!stats.isDirectory() && !isZip(path))
    throw new InputError(`${path} is neither a folder nor a zip file.`);
  try {
    if (stats.isDirectory()) return { items: folderItems(path, isOutput), isZipped: false, close: () => {} };
    const { entries, close } = await openZip(path, DOWNLOAD_LIMIT);
    return { items: itemsOf(entries), isZipped: true, close };
  } catch (error) {
    throw error instanceof HandInProblem ? new InputError(`Cannot open ${path}. ${error.message}`) : error;
  }
}

/** Groups entries by the first part of their paths. */
export function itemsOf(entries: readonly ListedFile[]): Item[] {
  const [nested, loose] = partition(entries, ({ path }) => path.includes('/'));
  const files = loose.map((entry): Item => ({ kind: 'file', name: entry.path, entry }));
  const inFolders = [...groupBy(nested, ({ path }) => path.split('/', 1).join())].map(
    ([name, inside]): Item => {
      const within = inside.map((entry) => ({ ...entry, path: entry.path.slice(name.length + 1) }));
      return { kind: 'folder', name, entries: () => within };
    },
  );
  return [...files, ...inFolders].map(orIgnored);
}

function folderItems(root: string, isOutput: (folder: string) => boolean): Item[] {
  return childrenOf(root).map(({ name, location, type }): Item => {
    if (type.isFile()) return orIgnored({ kind: 'file', name, entry: fileEntry(location, name) });
    if (!type.isDirectory())
      return { kind: 'ignored', name, reason: 'a symbolic link or special file', isStray: true };
    if (isOutput(resolve(root, name))) return { kind: 'ignored', name, reason: "Gamemark's own output" };
    return orIgnored({ kind: 'folder', name, entries: () => folderEntries(location) });
  });
}

function orIgnored(item: Item): Item {
  const isIgnored =
    item.kind === 'folder' ? isClutterFolder(item.name) || isInPackage(item.name) : isClutter(item.name);
  return isIgnored ? { kind: 'ignored', name: item.name, reason: 'made by a system or an editor' } : item;
}
