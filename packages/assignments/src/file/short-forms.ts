import { dirname, isAbsolute, join } from 'node:path';
import { type Data, GAMES, idFrom, isData } from '@gamemark/games';
import { LANGUAGES } from '@gamemark/runner/program';
import { mapValues } from 'es-toolkit';

const LANGUAGE_ALIASES = new Map([
  ['c++', 'cpp'],
  ['js', 'javascript'],
  ['node', 'javascript'],
]);

/** The keys of lists whose entries are dialogues, each of which may be just the name of its file. */
export const DIALOGUE_LISTS = Object.values(GAMES).map(({ markedList = 'samples' }) => markedList);

/** Spells out the short ways to write a setting, so that files merge and are checked in one form. */
export function spellOut(data: Data, file: string): Data {
  return mapValues(data, (value, key) => {
    switch (key) {
      case 'languages':
        return languagesOf(value);
      case 'replay':
        if (isData(value) || value === null) return value;
        if (/^(false|no|none)$/i.test(String(value))) return null;
        if (/^automatic$/i.test(String(value))) return { automatic: true };
        return /^(true|yes)$/i.test(String(value)) ? {} : value;
      case 'lines':
        return isData(value) ? mapValues(value, lineOf) : value;
      case 'ignore':
      case 'remove':
        return typeof value === 'string' ? value.split(/[\s,]+/) : value;
      case 'files':
        return filesOf(value);
      case 'points':
        return isData(value) ? mapValues(value, (points) => points ?? 0) : value;
      default:
        return DIALOGUE_LISTS.includes(key) && Array.isArray(value)
          ? value.map((entry) => dialogueOf(entry, file))
          : value;
    }
  });
}

/** A path that a file names, which may have been written on Windows. */
export function besideFile(file: string, path: string): string {
  return isAbsolute(path) ? path : join(dirname(file), path.replaceAll('\\', '/'));
}

function languagesOf(value: unknown): unknown {
  const list = typeof value === 'string' ? value.split(/[\s,]+/) : value;
  if (!Array.isArray(list)) return value;
  const names = list.map((name) => String(name).toLowerCase());
  return names.includes('any') ? [...LANGUAGES] : names.map((name) => LANGUAGE_ALIASES.get(name) ?? name);
}

/** New text takes neither the `stated` nor the `also` of the line that it replaces. */
function lineOf(value: unknown): unknown {
  const line = typeof value === 'string' ? { text: value } : value;
  if (!isData(line)) return line;
  // To YAML, a lone {board} is a map with one empty key.
  const [key = 'text', ...others] = Object.keys(line);
  if (line[key] === null && others.length === 0 && !['text', 'stated', 'also'].includes(key))
    return lineOf(`{${key}}`);
  const also = typeof line.also === 'string' ? { also: [line.also] } : {};
  return { ...('text' in line && { stated: true, also: [] }), ...line, ...also };
}

function filesOf(value: unknown): unknown {
  const isNames = Array.isArray(value) && value.every((name) => typeof name === 'string');
  const files = isNames ? Object.fromEntries(value.map((name) => [`file-${idFrom(name)}`, name])) : value;
  if (!isData(files)) return files;
  return mapValues(files, (entry) =>
    typeof entry === 'string' || Array.isArray(entry) ? { title: null, patterns: [entry].flat() } : entry,
  );
}

function dialogueOf(value: unknown, file: string): unknown {
  const entry = typeof value === 'string' ? { file: value } : value;
  return isData(entry) && typeof entry.file === 'string'
    ? { ...entry, file: besideFile(file, entry.file) }
    : entry;
}
