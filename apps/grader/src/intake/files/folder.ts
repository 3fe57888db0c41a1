import { isUtf8 } from 'node:buffer';
import { type Dirent, readdirSync, readFileSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { isClutterFolder } from './file-kinds.ts';
import { HandInProblem, LISTING_LIMIT, type ListedFile, tooManyFiles } from './listed-file.ts';

export interface Child {
  name: string;
  /** In bytes, as a zip from Windows may have been unpacked to names that no string can spell. */
  location: Buffer;
  type: Dirent<Buffer>;
}

/** The plain files under a folder. Symbolic links are never followed, as they can reach any file. */
export function folderEntries(root: string | Buffer): ListedFile[] {
  const entries: ListedFile[] = [];
  const folders = [{ prefix: '', location: root }];
  for (const folder of folders) {
    for (const { name, location, type } of childrenOf(folder.location)) {
      const path = folder.prefix + name;
      if (type.isDirectory() && !isClutterFolder(name)) folders.push({ prefix: `${path}/`, location });
      else if (type.isFile()) entries.push(fileEntry(location, path));
    }
    if (entries.length + folders.length > LISTING_LIMIT) throw tooManyFiles(LISTING_LIMIT);
  }
  return entries;
}

export function childrenOf(folder: string | Buffer): Child[] {
  return ifPermitted(() => readdirSync(folder, { withFileTypes: true, encoding: 'buffer' })).map((type) => ({
    name: type.name.toString(isUtf8(type.name) ? 'utf8' : 'latin1').normalize(),
    location: Buffer.concat([Buffer.from(folder), Buffer.from(sep), type.name]),
    type,
  }));
}

/** Reads synchronously, which for small files is several times quicker. */
export function fileEntry(location: string | Buffer, path: string): ListedFile {
  const { size, ino, mtimeMs, ctimeMs } = ifPermitted(() => statSync(location));
  return {
    path,
    size,
    stamp: `${ino} ${mtimeMs} ${ctimeMs}`,
    read: async () => ifPermitted(() => readFileSync(location)),
  };
}

function ifPermitted<T>(access: () => T): T {
  try {
    return access();
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'EACCES') throw cause;
    throw new HandInProblem('You have no permission to read some of the files.', { cause });
  }
}
