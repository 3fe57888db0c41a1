import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { digestOf } from './digest.ts';

const UNSAFE = /[\p{Cc}\p{Cs}<>:"/\\|?*]|[. ]$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/giu;
const LONGEST_NAME = 200;

export function readIfPresent(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'EISDIR'].includes(errorCode(error) ?? '')) return undefined;
    throw error;
  }
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function isOutOfRoom(error: unknown): boolean {
  return ['ENOSPC', 'EDQUOT', 'EFBIG'].includes(errorCode(error) ?? '');
}

/** A name that every system allows. One that had to change gets a code, so that two never become one. */
export function safeName(name: string): string {
  const safe = name.replace(UNSAFE, '_');
  if (safe === name && Buffer.byteLength(name) <= LONGEST_NAME) return name;
  const extension = extname(safe).slice(0, 8);
  const stem = [...safe.slice(0, safe.length - extname(safe).length)].slice(0, 40).join('');
  return `${stem}-${digestOf(name).slice(0, 6)}${extension}`;
}
