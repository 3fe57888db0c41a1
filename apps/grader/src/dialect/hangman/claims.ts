import type { HangmanLine } from '@gamemark/engine';
import type { LineReader } from '../line-reader.ts';
import { sentencesOf } from '../text.ts';

/** What a reply says of the guess. */
export interface Claim {
  says: 'hit' | 'miss' | 'both';
  /** Read from the assignment's own line, not from the sense of other words. */
  isStated: boolean;
  source: string;
}

/** The miss counter as printed. */
export interface Counter {
  /** Each number of misses that it could mean; the assignment's own line means just one. */
  misses: number[];
  limit?: number;
  source: string;
}

const MISS =
  /(?:\bnot|n't) (?:\w+ )?(?:found|in|there|present|correct|right|part|quite|appear|contain|occur|exist|match|one of)\b|\bno (?:such|luck|match|\S+ in)\b|^no\b|\b(?:nope|wrong|incorrect|miss|missed|sorry|oops|bad luck|bad guess)\b/;
const HIT =
  /\b(?:correct|good (?:guess|job|one)|nice (?:one|guess|job)|yes|yep|well done|is in (?:the|my) word|found|hit|that's right)\b|^(?:right|nice|great|yay)\b/;
/** A running list or tally, such as "Wrong letters: a b". */
const STATUS = /\d|(?:letters|guesses|misses|far|wrong|missed|correct|incorrect|guessed|used)\s*[:=]|\?$/;
const NEGATED = /(?:\bnot|n't)\s+(?:\w+\s+)?$/i;

export function readClaim(
  text: string,
  lines: LineReader<HangmanLine>,
  ignored: ReadonlySet<string> | 'all-but-stated',
): Claim | undefined {
  const miss = lines.find('miss', text).find((match) => !isInBoard(match.text, match.index, text));
  const hit = lines
    .find('hit', text)
    .find((match) => !NEGATED.test(text.slice(0, match.index)) && standsAlone(match.text, match.index, text));
  if (hit && miss) return { says: 'both', isStated: true, source: hit.text };
  if (hit) return { says: 'hit', isStated: true, source: hit.text };
  if (miss) return { says: 'miss', isStated: true, source: miss.text };
  if (ignored === 'all-but-stated') return undefined;

  const sentences = sentencesOf(text).filter((sentence) => !ignored.has(sentence) && !STATUS.test(sentence));
  const missing = sentences.find((sentence) => MISS.test(sentence));
  const hitting = sentences.find((sentence) => !MISS.test(sentence) && HIT.test(sentence));
  if (missing && !hitting) return { says: 'miss', isStated: false, source: missing };
  return hitting && !missing ? { says: 'hit', isStated: false, source: hitting } : undefined;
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

const COUNTS_MISSES = /\b(?:miss\w*|wrong|incorrect|strikes?|mistakes?|lives|life|left|remaining|errors?)\b/;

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
  if (stating.length === 0) return undefined;
  const sentences = sentencesOf(text).filter(
    (sentence) =>
      COUNTS_MISSES.test(sentence) && /\d/.test(sentence) && !/\b(?:letters?|blanks?)\b/.test(sentence),
  );
  const numbers = sentences.flatMap(
    (sentence) => sentence.replace(/(?:\bof|\/)\s*\d+/g, '').match(/-?\d+/g) ?? [],
  );
  const [source] = sentences;
  if (!source || numbers.length === 0) return undefined;
  return { misses: numbers.flatMap((number) => [Number(number), limit - Number(number)]), source };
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
