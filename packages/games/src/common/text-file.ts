import { readFile, stat } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError, plainSpaces } from '@gamemark/engine';

const MOST_BYTES = 1024 * 1024;

/** Reads a file that an instructor wrote, with plain line ends and spaces. */
export async function readTextFile(path: string): Promise<string> {
  const entry = await stat(path).catch(() => undefined);
  if (!entry?.isFile()) throw new InputError(`There is no file ${path}.`);
  if (entry.size > MOST_BYTES) throw new InputError(`${path} is over 1 MB, the most that it may hold.`);
  const text = plainSpaces(legacyHookDecode(await readFile(path), 'utf-8'));
  const line = text.split('\n').findIndex((each) => each.includes('\ufffd') || each.includes('\0')) + 1;
  if (line > 0)
    throw new InputError(`${path}:${line}: This is not UTF-8 text. Save the file as plain text in UTF-8.`);
  return text;
}
