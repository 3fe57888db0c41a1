import { stripVTControlCharacters } from 'node:util';
import { straighten } from '@gamemark/engine';
import memoizeOne from 'memoize-one';

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what a terminal would act on
const NEW_LINE = /\r\n?|[\f\v]|\u001b\[[\d;]*[HfEFJ]|\u001bc/g;
const NOT_PLAIN = /[^\n -~]/;

/** What a reader would see: no colours or cursor moves, one kind of line break, and signs as plain as an assignment's. */
export function cleanText(printed: string): string {
  if (!NOT_PLAIN.test(printed)) return printed;
  const plain = straighten(stripVTControlCharacters(printed.replace(NEW_LINE, '\n')));
  return plain.replace(/\p{Variation_Selector}|\p{Cf}/gu, '');
}

/** The same without control characters, which a dialogue file cannot hold and a terminal would act on. */
export function visibleText(printed: string): string {
  return cleanText(printed).replace(/[^\P{Cc}\t\n]/gu, '');
}

/** Where an object lay in memory, as in `[C@6d06d69c`, differs from one run to the next and means nothing. */
export function maskAddresses(text: string): string {
  if (!text.includes('@') && !text.includes('0x')) return text;
  return text.replace(/(?<=(?:[A-Z]\w{0,80};?)@)[0-9a-f]{5,8}\b(?!\.\w)|(?<=\b0x)[0-9a-f]{8,16}\b/g, '…');
}

/** Nobody reads further back than this, and a program may print its whole word list. */
const READABLE_LENGTH = 20_000;

export function readableEnd(text: string): string {
  return text.slice(-READABLE_LENGTH);
}

/** The last lines that hold anything, trimmed. */
export function lastLines(text: string, count: number): string[] {
  const end = text.slice(-1000);
  const lines: string[] = [];
  for (let stop = end.length; stop > 0 && lines.length < count; ) {
    const start = end.lastIndexOf('\n', stop - 1);
    const line = end.slice(start + 1, stop).trim();
    if (line) lines.unshift(line);
    stop = start;
  }
  return lines;
}

/** In lower case, each with its closing mark. The last result is kept, as each reply is read several times. */
export const sentencesOf = memoizeOne((text: string): readonly string[] =>
  readableEnd(text)
    .toLowerCase()
    .split(/\n|(?<=[.!?])\s+/)
    .map((sentence) => sentence.trim())
    .filter(Boolean),
);

/** Makes lines that differ only in their numbers equal. */
export function maskNumbers(text: string): string {
  return text.replace(/\d+/g, '#');
}

/** A line less what changes from turn to turn: numbers, single letters, the alphabet's unused letters, and a board. */
export function wordsOf(line: string): string {
  const words = line.toLowerCase().match(/[\p{L}_*-]{2,}/gu) ?? [];
  return words
    .filter((word) => !/[_*-]/.test(word) && !(word.length > 6 && [...word].sort().join('') === word))
    .join(' ');
}

export function endsInAskingMark(text: string): boolean {
  return /[?:>？：]\s*$/.test(text.slice(-20));
}

/** The source of a pattern for a guess printed back, in any case and with any signs between its characters. */
export function echoOf(typed: string): string {
  return (typed.match(/[\p{L}\p{N}]/gu) ?? []).join('[^\\p{L}\\p{N}\\n]{0,12}');
}
