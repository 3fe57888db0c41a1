import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { InputError } from '@gamemark/engine';
import { isAllowedWord } from '@gamemark/engine/hangman';
import { tell } from '@gamemark/terminal/command';
import { LONGEST_WORD } from './letters.ts';
import { benchmarkRules } from './referee.ts';

const BUNDLED_LIST = new URL('../fixtures/words/benchmark.txt', import.meta.url);
const MOST_WORDS = 500_000;
const MOST_LETTERS = 100;

/** One word a line. Returns them in lower case, sorted, once each, so that only the set of words matters. */
export async function readWordList(file = fileURLToPath(BUNDLED_LIST)): Promise<string[]> {
  const lines = (await readText(file))
    .toLowerCase()
    .normalize()
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'));
  const words = [...new Set(lines.filter(isPlayable))].sort();
  const skipped = lines.filter((line) => !isPlayable(line));
  const example = skipped.length > 0 ? `, such as ${JSON.stringify(skipped[0]?.slice(0, 60))}` : '';
  const rule = `one word of at most ${LONGEST_WORD} letters`;
  if (words.length === 0 || skipped.length > lines.length / 2)
    throw new InputError(
      `${file} is not a word list: each line must be ${rule}, and ${skipped.length || 'all'} of its lines are not${example}.`,
    );
  if (words.length > MOST_WORDS)
    throw new InputError(`${file} has ${words.length} words; the limit is ${MOST_WORDS}.`);
  const letters = new Set(words.join('').replace(/[a-z]+/g, '')).size + 26;
  if (letters > MOST_LETTERS)
    throw new InputError(`${file} needs an alphabet of ${letters} letters; the limit is ${MOST_LETTERS}.`);
  if (skipped.length > 0)
    tell(`Left out ${skipped.length} of the lines in ${file} for not being ${rule}${example}.`);
  return words;
}

function isPlayable(line: string): boolean {
  if (line.length > LONGEST_WORD) return false;
  // Solvers index words by UTF-16 unit, so a letter must be a single one.
  return (
    /^[a-z]+$/.test(line) || (isAllowedWord(benchmarkRules(1), line) && [...line].length === line.length)
  );
}

async function readText(file: string): Promise<string> {
  const bytes = await readFile(file).catch((error: Error) => {
    throw new InputError(`Cannot read the word list: ${error.message}`);
  });
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${file} is not UTF-8 text. Save it as UTF-8, one word a line.`);
  }
}
