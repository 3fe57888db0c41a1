import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Entry, LISTING_LIMIT, tooManyFiles } from './entry.ts';
import { isClutterFolder } from './file-kinds.ts';

/** The plain files under a folder. Symbolic links are never followed, as they can reach any file. */
export function folderEntries(root: string): Entry[] {
  const entries: Entry[] = [];
  const folders = [''];
  for (const folder of folders) {
    for (const child of readdirSync(join(root, folder), { withFileTypes: true })) {
      const path = folder + child.name;
      if (child.isDirectory() && !isClutterFolder(child.name)) folders.push(`${path}/`);
      else if (child.isFile()) entries.push(fileEntry(join(root, path), path));
    }
    if (entries.length + folders.length > LISTING_LIMIT) throw tooManyFiles(LISTING_LIMIT);
  }
  return entries;
}

/** Reads synchronously, which for small files is several times quicker. */
export function fileEntry(location: string, path: string = basename(location)): Entry {
  return { path: path.normalize(), size: statSync(location).size, read: async () => readFileSync(location) };
}
