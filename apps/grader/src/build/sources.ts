import { posix } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { SourceLocation } from '../converse/conversation.ts';
import type { SubmissionFile } from '../intake/submission.ts';
import type { Language, Source, Trace } from './language.ts';

/** The closing mark is optional so that no attempt fails, which could take quadratic time. */
const QUOTED = ['"', "'"]
  .map((mark) => String.raw`${mark}[^${mark}\\\n]*(?:\\.[^${mark}\\\n]*)*${mark}?`)
  .join('|');

/** Matches a string, as its first group, or a comment. `longStrings` are a language's own further kinds. */
export function stringsAndComments(comments: RegExp, longStrings?: RegExp): RegExp {
  return new RegExp(`(${longStrings ? `${longStrings.source}|` : ''}${QUOTED})|${comments.source}`, 'g');
}

export const C_COMMENTS = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
export const C_STRINGS_AND_COMMENTS = stringsAndComments(C_COMMENTS);

export function readSources(files: readonly SubmissionFile[], language: Language): Source[] {
  return files
    .filter(({ path }) => language.files.test(path))
    .map(({ path, bytes }) => {
      const text = decodeText(bytes).replace(/\r\n?/g, '\n');
      return { path, text, code: text.replace(language.stringsAndComments, (_, string = ' ') => string) };
    });
}

/** An accent saved in a Windows encoding is no UTF-8. As a plain letter, it leaves a name or a word usable. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8').replaceAll('\ufffd', 'x');
}

export function stemOf(path: string): string {
  return posix.parse(path).name;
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
