import { distance } from 'fastest-levenshtein';
import { sentencesOf } from './text.ts';

/** A number that the program printed, and the text around it, for pointing at it. */
export interface Printed {
  value: number;
  source: string;
}

export interface LooseCounts {
  perfect?: Printed;
  good?: Printed;
  /** Numbers that could be the guess's own. */
  turns: number[];
  /** A count was taken from its place alone, as its words meant nothing to us. */
  isDoubtful: boolean;
}

type Role = 'perfect' | 'good';

const PLACE = '(?:place|position|spot|hole|slot|location|order)';
const GOOD = new RegExp(
  `(?:wrong|different|other|incorrect|another|out of|not in(?: the)?(?: right| correct)?) ${PLACE}|\\b(?:misplaced|elsewhere|good|whites?|cows?|partial\\w*|close|near|almost|half|imperfect)\\b|colou?rs? only|only (?:\\w+ ){0,2}colou?r`,
);
const PERFECT = new RegExp(
  `(?:right|correct|proper|in|and) ${PLACE}|\\b(?:perfect\\w*|exact\\w*|blacks?|bulls?|spot on|(?:well|correctly).placed)\\b`,
);
const TURN =
  /\b(?:guess|turn|try|attempt|round|move)\W{0,3}(?:number|num|no)?\W{0,3}(\d+)(?! ?(?:numbers|digits|colou?rs|pegs|perfect|good|exact))|\b(\d+)(?:st|nd|rd|th)\b|^#(\d+)/g;
const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const NUMBER_WORD = new RegExp(`\\b(?:${NUMBER_WORDS.join('|')}|none|no(?! ?[.\\d]))\\b`, 'g');

/** Reads the counts from an answer that is not worded as the assignment words it. */
export function readCountsLoosely(
  text: string,
  holes: number,
  stated: Partial<Record<Role, Printed>>,
): LooseCounts {
  const counts: LooseCounts = { turns: [], isDoubtful: false };
  const unlabelled: Printed[] = [];
  const code = new RegExp(`\\d(?:[ ,]*\\d){${Math.max(3, holes - 1)},}`, 'g');
  for (const source of sentencesOf(text)) {
    const sentence = source
      .replace(code, ' ')
      .replace(/\b(?:out of|of) \d+|\/ ?\d+|\d+ ?(?:-|to) ?\d+|\d+ (?:numbers|digits|guesses|tries)\b/g, ' ')
      .replace(TURN, (whole, ...numbers: string[]) => {
        const number = numbers.slice(0, 3).find(Boolean);
        counts.turns.push(Number(number));
        return whole.replace(/\d+/, '');
      });
    const pieces = (/\d/.test(sentence) ? sentence : spellInDigits(sentence)).split(/(-?\d+)/);
    const roles = pieces.map((piece, index) => (index % 2 === 0 ? roleOf(piece) : undefined));
    const labelsFollow = roles.at(-1) !== undefined && (roles[0] === undefined || pieces.length === 3);
    for (let index = 1; index < pieces.length; index += 2) {
      const printed = { value: Number(pieces[index]), source };
      if (
        pieces.length === 3 &&
        [stated.perfect, stated.good].some((known) => known && source.includes(known.source.toLowerCase()))
      )
        continue;
      const role = roles[labelsFollow ? index + 1 : index - 1];
      if (role) counts[role] = printed;
      else if (/\d/.test(sentence) && !/\?|\b(?:enter|type|left|remaining)\b/.test(sentence))
        unlabelled.push(printed);
    }
  }
  const missing = (['perfect', 'good'] as const).filter((role) => !counts[role] && !stated[role]);
  const couldBeCounts = unlabelled.reduce((sum, { value }) => sum + value, 0) <= holes;
  if (missing.length > 0 && couldBeCounts && unlabelled.length === missing.length) {
    for (const [index, role] of missing.entries()) counts[role] = unlabelled[index];
    counts.isDoubtful = missing.length === 2;
  }
  return counts;
}

function spellInDigits(sentence: string): string {
  return sentence.replace(NUMBER_WORD, (word) => String(Math.max(0, NUMBER_WORDS.indexOf(word))));
}

function roleOf(words: string): Role | undefined {
  if (GOOD.test(words)) return 'good';
  if (PERFECT.test(words)) return 'perfect';
  for (const word of words.match(/[a-z]{3,}/g) ?? []) {
    if (distance(word, 'perfect') <= 2) return 'perfect';
    if (distance(word, 'good') <= 1 || word === 'godo') return 'good';
  }
  return undefined;
}
