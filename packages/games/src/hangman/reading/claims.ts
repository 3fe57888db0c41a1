import { fillTemplate } from '@gamemark/engine';
import type { LineMatch, LineReader } from '@gamemark/referee/reading';
import type { HangmanLine } from '../assignment/spec.ts';

/** What a reply says of the guess. */
export interface Claim {
  says: 'hit' | 'miss' | 'both';
  source: string;
  /** The letter that it names. */
  letter?: string;
}

/** The miss counter as printed. */
export interface Counter {
  /** Each number of misses that it could mean; the assignment's own line means just one. */
  misses: number[];
  limit?: number;
  source: string;
}

const NEGATED = /(?:\bnot|n't)\s+(?:\w+\s+)?$/i;

/** From the assignment's stated lines. Other words are not read: the board shows what the guess was. */
export function readClaim(text: string, lines: LineReader<HangmanLine>): Claim | undefined {
  const find = (id: 'hit' | 'miss'): LineMatch[] => (lines.lines[id]?.stated ? lines.find(id, text) : []);
  const miss = find('miss').find((match) => !isInBoard(match.text, match.index, text));
  const hit = find('hit').find(
    (match) =>
      !NEGATED.test(text.slice(0, match.index)) &&
      !miss?.text.includes(match.text) &&
      standsAlone(match.text, match.index, text),
  );
  const match = hit ?? miss;
  return (
    match && {
      says: hit && miss ? 'both' : hit ? 'hit' : 'miss',
      source: match.text,
      letter: match.slots.letter,
    }
  );
}

/** A one-word line such as "Correct!" is also a word of "Correct letters: a b", and may be the secret. */
function standsAlone(match: string, index: number, text: string): boolean {
  if (isInBoard(match, index, text)) return false;
  const isOpening = /(?:^|\n|[.!?] )[^\p{L}\p{N}"':]*$/u.test(text.slice(Math.max(0, index - 80), index));
  const goesOn = /^(?::| (?!guess\b)[a-z])/i.test(text.slice(index + match.length));
  return /\s/.test(match) || (isOpening && !goesOn);
}

/** A one-word line such as "No!" may be spelt by a board, as in `no_e_`. */
function isInBoard(match: string, index: number, text: string): boolean {
  return !/\s/.test(match) && /[*_-]/.test(`${text[index - 1]}${text[index + match.length]}`);
}

/** Only where the handout states a counter; otherwise what a program shows is its own affair. */
export function readCounter(
  text: string,
  lines: LineReader<HangmanLine>,
  limit: number,
): Counter | undefined {
  const stating = (['counter', 'progress', 'prompt'] as const).filter((id) => {
    const line = lines.lines[id];
    return line?.stated && /\{(?:misses|left)\}/.test(line.text);
  });
  for (const id of stating) {
    const match = lines.find(id, text).at(-1);
    if (!match) continue;
    const { misses, left, limit: printedLimit } = match.slots;
    const used = misses === undefined ? limit - Number(left) : Number(misses);
    return { misses: [used], limit: printedLimit ? Number(printedLimit) : undefined, source: match.text };
  }
  // A mistyped counter is still one. Whether it counts up or down is not known, so either may be meant.
  const template = lines.lines.counter?.stated ? lines.lines.counter.text : undefined;
  const source =
    template && lines.closest('counter', fillTemplate(template, { limit, misses: 0, left: 0 }), text);
  const numbers = source?.match(/-?\d+/g)?.map(Number) ?? [];
  const counts = numbers.length > 1 && numbers.at(-1) === limit ? numbers.slice(0, -1) : numbers;
  return source && counts.length > 0
    ? { misses: counts.flatMap((count) => [count, limit - count]), source }
    : undefined;
}

const NAMING =
  /\b(?:word|answer|solution|secret|it)(?: \w+){0,3}? (?:was|is)(?![.!?]\s)\W+([\p{L}\p{N}]+)|\b(?:word|answer|solution)\s*:\W*([\p{L}\p{N}]+)|([\p{L}\p{N}]+)\W+ (?:was|is) the (?:\w+ )?(?:word|answer)|\bthe word[^\w.!?]+(?!(?:was|is)\b)([\p{L}\p{N}]+)/giu;

/**
 * What an ending presents as the word. `isStated` when it fills the slot of the assignment's own line.
 * Any other must be in `novelties`, as a sentence that every turn has names nothing.
 */
export function readNamedWords(
  text: string,
  lines: LineReader<HangmanLine>,
  novelties: readonly string[],
): { word: string; isStated: boolean }[] {
  const stated = (['win', 'lose'] as const)
    .filter((id) => lines.lines[id]?.stated)
    .flatMap((id) => lines.find(id, text))
    .flatMap(({ slots }) =>
      slots.word ? [{ word: slots.word.replace(/[^\p{L}\p{N}]/gu, ''), isStated: true }] : [],
    );
  const joined = text.replace(/(?<![\p{L}\p{N}])(?:\p{L}[ ,']{1,4}){2,}\p{L}(?![\p{L}\p{N}])/gu, (spaced) =>
    spaced.replace(/[ ,']/g, ''),
  );
  const loose = [...joined.slice(-2000).matchAll(NAMING)].map((match) => ({
    word: match.slice(1).find(Boolean) ?? '',
    isStated: false,
  }));
  const novel = novelties.join('').replace(/[ ,']/g, '');
  return [...stated, ...loose.filter(({ word }) => novel.includes(word.toLowerCase()))].filter(
    ({ word }) => word.length > 1,
  );
}
