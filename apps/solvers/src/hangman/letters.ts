import { ALPHABET } from '@gamemark/engine/hangman';

/** `placesOf` has a bit for each letter of a word, and a number has room for this many. */
export const LONGEST_WORD = 50;

/** Where `letter` stands in `text`, as bits; 0 if nowhere. */
export function placesOf(letter: string, text: string): number {
  const wanted = letter.charCodeAt(0);
  let places = 0;
  for (let index = 0; index < text.length; index++)
    places = places * 2 + Number(text.charCodeAt(index) === wanted);
  return places;
}

/** The list's letters and a to z, commonest first. Each word counts once for a letter. */
export function lettersByFrequency(words: readonly string[]): string[] {
  const counts = new Map([...ALPHABET].map((letter) => [letter, 0]));
  for (const word of words) {
    for (let index = 0; index < word.length; index++) {
      const letter = word[index] as string;
      if (word.indexOf(letter) === index) counts.set(letter, (counts.get(letter) ?? 0) + 1);
    }
  }
  return [...counts.keys()].sort().sort((one, other) => (counts.get(other) ?? 0) - (counts.get(one) ?? 0));
}
