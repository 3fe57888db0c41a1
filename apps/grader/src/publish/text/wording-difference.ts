import type { Evidence } from '@gamemark/referee';
import { plainLine } from '@gamemark/terminal/safe-text';
import { diffChars, diffWordsWithSpace } from 'diff';

export interface Piece {
  text: string;
  differs: boolean;
}

export interface ComparedLine {
  label: string;
  pieces: Piece[];
}

/** Beyond this many edits, letters that happen to agree only confuse: whole words are marked. */
const MOST_TYPOS = 4;

/** The line as it should read and as it did, each cut into the pieces that agree and those that differ. */
export function compareWording(wording: NonNullable<Evidence['wording']>): ComparedLine[] {
  const expected = oneLine(wording.expected);
  const actual = oneLine(wording.actual);
  const changes =
    diffChars(expected, actual, { maxEditLength: MOST_TYPOS }) ?? diffWordsWithSpace(expected, actual);
  const without = (side: 'added' | 'removed'): Piece[] =>
    changes
      .filter((change) => !change[side])
      .map(({ value, added, removed }) => ({ text: value, differs: added || removed }));
  return [
    { label: 'Should be:', pieces: without('added') },
    { label: 'You wrote:', pieces: actual ? without('removed') : [{ text: '(nothing)', differs: false }] },
  ];
}

function oneLine(text: string): string {
  return plainLine(text.replace(/\r?\n/g, '↵').replaceAll('\t', '→'));
}
