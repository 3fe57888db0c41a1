// The one place where a student's bytes become text.

import { isUtf8 } from 'node:buffer';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { codeOfNotebook } from './notebook.ts';
import { isNotebook } from './source-kinds.ts';
import type { SubmissionFile } from './submission-file.ts';

/** What stands for a byte that could not be read. */
export const UNREADABLE = '\ufffd';

/** As PEP 263 defines it: a comment on the first or second line. */
export const CODING_LINE = /^((?:[ \t\f]*(?:#.*)?\r?\n)?[ \t\f]*#.*?coding[:=][ \t]*)([-\w.]+)/;

/** `encoding` is the assignment's, for a file that is not UTF-8 and does not name its own. */
export function textOf(file: SubmissionFile, encoding = 'utf-8'): string {
  const { path, bytes } = file;
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : (labelOf(ownEncodingOf(file)) ?? encoding));
  return isNotebook(path) ? codeOfNotebook(text) : text;
}

/** The encoding that a Python source which is not UTF-8 names for itself. */
export function ownEncodingOf({ path, bytes }: SubmissionFile): string | undefined {
  if (!/\.pyw?$/i.test(path) || isUtf8(bytes)) return undefined;
  const name = CODING_LINE.exec(Buffer.from(bytes.subarray(0, 1000)).toString('latin1'))?.[2];
  return labelOf(name) === 'utf-8' ? undefined : name;
}

/** Python spells `latin-1` and `euc_kr` where the Encoding Standard has `latin1` and `euc-kr`. */
function labelOf(name = ''): string | undefined {
  return (
    normalizeEncoding(name.replaceAll('_', '-')) ?? normalizeEncoding(name.replace(/[-_]/g, '')) ?? undefined
  );
}
