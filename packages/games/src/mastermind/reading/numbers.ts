// Counts in other words than the assignment's are just numbers with text around them. Each number gets
// several names, one for each way of recognising it in another reply. Play shows which names mean what.

import { sentencesOf } from '@gamemark/referee/reading';
import type { MastermindSpec } from '../assignment/spec.ts';

/** A number that the program printed, and the text around it, for pointing at it. */
export interface Printed {
  value: number;
  source: string;
}

export const NAMINGS = ['place', 'place-from-end', 'words-after', 'words-before', 'next-words'] as const;
export type Naming = (typeof NAMINGS)[number];

export interface FoundNumber extends Printed {
  names: Record<Naming, string>;
}

/** Which numbers are a program's counts. One that is left out is read from the assignment's own line. */
export interface CountReading {
  naming: Naming;
  perfect?: string;
  good?: string;
  /** The second number counts the perfect pegs too. */
  isTotal?: boolean;
}

const NUMBER_WORDS = ['zero|none|no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const SPELT = NUMBER_WORDS.map((words) => new RegExp(`\\b(?:${words})\\b`, 'g'));
const MOST_NUMBERS = 12;

/** The numbers in a reply, but for any row of `holes` pegs, such as the guess printed back. */
export function numbersIn(text: string, { rules: { holes }, notation }: MastermindSpec): FoundNumber[] {
  const row = new RegExp(`\\d(?:[ ,']*\\d){${Math.max(2, holes - 1)},}`, 'g');
  const found = sentencesOf(text).flatMap((source) => {
    const plain = source.replace(row, ' ');
    const digits = /\d/.test(plain)
      ? plain
      : SPELT.reduce((rest, word, value) => rest.replace(word, `${value}`), plain);
    const pieces = digits.split(/((?<![\w-])-?\d+|\d+)/);
    return pieces.flatMap((piece, index) =>
      index % 2 === 1
        ? { value: Number(piece), source, before: pieces[index - 1], after: pieces[index + 1] }
        : [],
    );
  });
  const latest =
    notation.history === 'newest-first' ? found.slice(0, MOST_NUMBERS) : found.slice(-MOST_NUMBERS);
  return latest.map(({ value, source, before, after }, index, { length }) => ({
    value,
    source,
    names: {
      place: `${index}`,
      'place-from-end': `${length - index}`,
      'words-after': stemsOf(after).slice(0, 6).join(),
      'next-words': stemsOf(after).slice(0, 2).join(),
      'words-before': stemsOf(before).slice(-6).join(),
    },
  }));
}

export function numberNamed(
  name: string | undefined,
  naming: Naming,
  numbers: readonly FoundNumber[],
): FoundNumber | undefined {
  return numbers.findLast(({ names }) => names[naming] === name);
}

/** The start of each word, so that "1 peg" and "2 pegs" agree. A joining word is too short to count. */
function stemsOf(text = ''): string[] {
  return (text.match(/\p{L}{3,}/gu) ?? []).map((word) => word.slice(0, 3)).filter((stem) => stem !== 'and');
}
