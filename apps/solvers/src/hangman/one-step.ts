import type { Candidates } from './lexicon.ts';

/** Equal entropies can differ by this much in floating point. */
const TOLERANCE = 1e-9;

/** The unguessed letter in most of the words. Ties go to the first of the alphabet. */
export function likeliestLetter({ wordIndex, words }: Candidates, guessed: readonly string[]): string {
  const counts = wordIndex.countLetters(words);
  let best = '';
  let most = 0;
  for (let letter = 0; letter < counts.length; letter++) {
    const count = counts[letter] as number;
    if (count > most && !guessed.includes(wordIndex.alphabet[letter] as string)) {
      best = wordIndex.alphabet[letter] as string;
      most = count;
    }
  }
  return best;
}

/** Among the unguessed letters that some word has, the one whose answer tells most; then the likeliest. */
export function mostTellingLetter(candidates: Candidates, guessed: readonly string[]): string {
  const { wordIndex, words } = candidates;
  if (words.length === 1) return likeliestLetter(candidates, guessed);
  let best = '';
  let bestCount = 0;
  let lowest = Infinity;
  wordIndex.countLetters(words).forEach((count, letter) => {
    if (count === 0 || guessed.includes(wordIndex.alphabet[letter] as string)) return;
    const doubt = wordIndex
      .split(words, letter)
      .reduce((sum, { length }) => sum + length * Math.log2(length || 1), 0);
    if (doubt < lowest - TOLERANCE || (doubt < lowest + TOLERANCE && count > bestCount)) {
      bestCount = count;
      best = wordIndex.alphabet[letter] as string;
      lowest = doubt;
    }
  });
  return best;
}
