// On Windows and macOS an #include finds its file in any letter case, and on Windows with backslashes too.

import { posix } from 'node:path';
import { type EntryPoint, OUTPUT_FOLDER, type Source } from '../../build/language.ts';
import { captures } from '../../build/sources.ts';
import type { SubmissionFile } from '../../files/submission-file.ts';

/** Searched after the system's own headers. */
export const SYSTEM_HEADERS = `${OUTPUT_FOLDER}/include`;

const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)/gm;

/** The names of the included files, as `lowerName` gives them. */
export function includes({ code }: Source): string[] {
  return captures(code, INCLUDE).map(lowerName);
}

export function lowerName(path: string): string {
  return posix.basename(path.replaceAll('\\', '/')).toLowerCase();
}

/** For each name that is spelt otherwise than its file, a header of that name which includes the file. */
export function forwardingHeaders({ needed }: EntryPoint): SubmissionFile[] {
  const header = (path: string, target: string): SubmissionFile[] =>
    /^(\.\.)?\//.test(path) ? [] : [{ path, bytes: Buffer.from(`#include ${target}\n`) }];
  return needed.flatMap(({ path: from, code }) =>
    captures(code, INCLUDE).flatMap((name) => {
      const own = needed.find(({ path }) => path !== from && lowerName(path) === lowerName(name));
      const lower = name.toLowerCase().replaceAll('\\', '/');
      if (!own)
        return lower === name || name.includes('..') ? [] : header(`${SYSTEM_HEADERS}/${name}`, `<${lower}>`);
      const path = posix.join(posix.dirname(from), name);
      const isFound = `/${own.path}`.endsWith(`/${name}`) || own.path === path;
      return isFound ? [] : header(path, `"${posix.relative(posix.dirname(`/${path}`), `/${own.path}`)}"`);
    }),
  );
}
