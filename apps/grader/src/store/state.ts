// The files in which one run leaves what the next needs.

import { InputError } from '@gamemark/engine';
import { type OutFolder, STATE } from './out-folder.ts';
import { BACKUP } from './output-paths.ts';

const FORMAT = 2;

/** A file that is damaged counts as missing. */
export function loadState<Data>(out: OutFolder, name: string, folder = `${STATE}/`): Data | undefined {
  const saved = parseJson<{ format: number; data: Data }>(out.read(folder + name));
  if (saved && saved.format > FORMAT)
    throw new InputError(
      `${out.root} was written by a newer Gamemark. Update this one, or choose another --out.`,
    );
  return typeof saved?.data === 'object' && saved.data !== null ? saved.data : undefined;
}

export function saveState(out: OutFolder, name: string, data: unknown, folder = `${STATE}/`): void {
  out.update(folder + name, JSON.stringify({ format: FORMAT, data }));
}

/** For state that grading again cannot make again. The copy is in plain sight, as hidden folders get left behind. */
export function saveWithBackup(out: OutFolder, name: string, data: unknown): void {
  saveState(out, name, data);
  saveState(out, name, data, BACKUP);
}

export function loadWithBackup<Data>(out: OutFolder, name: string): { data?: Data; isFromBackup: boolean } {
  const own = loadState<Data>(out, name);
  const data = own ?? loadState<Data>(out, name, BACKUP);
  return { data, isFromBackup: data !== own };
}

export function parseJson<Data>(bytes: Buffer | undefined): Data | undefined {
  try {
    return JSON.parse(String(bytes));
  } catch {
    return undefined;
  }
}
