import { posix } from 'node:path';
import { C_STRINGS_AND_COMMENTS } from '../files/comments.ts';
import { textOf } from '../files/file-text.ts';
import { isInPackage } from '../files/source-kinds.ts';
import type { SourceLocation } from '../program/conversation.ts';
import type { BuildRequest } from './built.ts';
import type { Language, Source, Trace } from './language.ts';

export function readSources({ files, encoding }: BuildRequest, language: Language): Source[] {
  return files
    .filter(({ path }) => isSourceIn(language, path))
    .map((file) => {
      const text = textOf(file, encoding).replace(/\r\n?/g, '\n');
      const code = text.replace(language.stringsAndComments, (_, string = ' ') => string);
      return { path: file.path, text, code };
    });
}

export function isSourceIn({ files }: Language, path: string): boolean {
  return files.test(path) && !isInPackage(path);
}

export function stemOf(path: string): string {
  return posix.parse(path).name;
}

/** The name, in lower case, by which a script is imported. A file called `indexName` stands for its folder. */
export function moduleName(path: string, indexName: string): string {
  return (stemOf(path) === indexName ? posix.basename(posix.dirname(path)) : stemOf(path)).toLowerCase();
}

/** The first group of each match. */
export function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map((match) => match[1] ?? match[0]);
}

/** Words outside strings. */
export function identifiers({ code }: Source): string[] {
  return code.replace(C_STRINGS_AND_COMMENTS, ' ').match(/[A-Za-z_$][\w$]*/g) ?? [];
}

/** Each match's `file` and `line` groups. */
export function framesIn(output: string, pattern: RegExp): Trace['frames'] {
  return [...output.matchAll(pattern)].map(({ groups }) => ({
    file: groups?.file ?? '',
    line: Number(groups?.line),
  }));
}

/** The first frame that lies in the student's own code. Runtimes may name only the end of a path. */
export function locate(frames: Trace['frames'], sources: readonly Source[]): SourceLocation | undefined {
  for (const { file, line } of frames) {
    const name = posix.normalize(file.replaceAll('\\', '/')).replace(/^(\.\.\/)+/, '');
    const source =
      sources.find(({ path }) => path === name) ?? sources.find(({ path }) => path.endsWith(`/${name}`));
    if (source) return { file: source.path, line, code: source.text.split('\n')[line - 1]?.trim() ?? '' };
  }
  return undefined;
}
