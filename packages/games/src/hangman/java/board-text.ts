import { stripVTControlCharacters } from 'node:util';

/** Drops what play ignores too: colour codes, letter case, and whatever stands between the letters. */
export function squeeze(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/[^\S\n]|[,|]/g, '')
    .toLowerCase();
}

/** The characters of `text` that could stand for a hidden letter. */
export function blanksIn(text: string): string[] {
  return [...new Set(text.match(/[^\p{L}\p{N}\p{C}\s]/gu))];
}

/** Whether `text` has a run of exactly `length` blanks, of any kind. */
export function showsBlanks(text: string, length: number): boolean {
  const shown = squeeze(text);
  return blanksIn(shown).some(
    (blank) => shown.includes(blank.repeat(length)) && !shown.includes(blank.repeat(length + 1)),
  );
}
