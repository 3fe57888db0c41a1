// A handed-in node_modules folder may hold thousands of files of tools. Only what the program imports is kept.

import { posix } from 'node:path';
import { groupBy } from '@gamemark/engine';
import { isInPackage } from '@gamemark/runner/files';
import type { ListedFile } from './listed-file.ts';

const LARGEST_READ = 2 ** 20;
const IMPORTED_PACKAGE = /\b(?:require|import|from)[ (]{0,9}['"]((?:@[\w.-]+\/)?\w[\w.-]*)/g;
/** A package's folder, without the packages that are nested in it. */
const PACKAGE_FOLDER = /^(?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/]+/;

/** The files of each package that one of `own` imports, and of all that those depend on. */
export async function importedPackages(
  own: readonly ListedFile[],
  all: readonly ListedFile[],
): Promise<ListedFile[]> {
  const packages = groupBy(
    all.filter(({ path }) => isInPackage(path)),
    ({ path }) => PACKAGE_FOLDER.exec(path)?.[0] ?? '',
  );
  if (packages.size === 0) return [];
  const used = new Set<string>();
  const use = (name: string, from: string): void => {
    const folder = posix.join(from, 'node_modules', name);
    if (packages.has(folder)) used.add(folder);
    else if (from !== '.') use(name, posix.dirname(from));
  };
  for (const entry of own.filter(({ path }) => /(?<!\.config)\.[cm]?js$/i.test(path)))
    for (const [, name = ''] of (await textIn(entry)).matchAll(IMPORTED_PACKAGE))
      use(name, posix.dirname(entry.path));
  for (const folder of used) {
    const manifest = packages.get(folder)?.find(({ path }) => path === `${folder}/package.json`);
    for (const name of dependenciesIn(await textIn(manifest))) use(name, folder);
  }
  return [...used].flatMap((folder) => packages.get(folder) ?? []);
}

async function textIn(entry?: ListedFile): Promise<string> {
  return entry && entry.size <= LARGEST_READ ? String(await entry.read()) : '';
}

function dependenciesIn(manifest: string): string[] {
  try {
    const { dependencies, peerDependencies } = JSON.parse(manifest);
    return Object.keys({ ...dependencies, ...peerDependencies });
  } catch {
    return [];
  }
}
