import { BLANK } from './rules.ts';

/** Whether `word` would show `pattern` after `guessed`. All three are in lower case. */
export function fitsPattern(word: string, pattern: string, guessed: readonly string[]): boolean {
  if (word.length !== pattern.length) return false;
  for (let index = 0; index < word.length; index++) {
    const letter = word[index] as string;
    if (pattern[index] === BLANK ? guessed.includes(letter) : pattern[index] !== letter) return false;
  }
  return true;
}

export function wordsThatFit(
  words: readonly string[],
  pattern: string,
  guessed: readonly string[],
): string[] {
  return words.filter((word) => fitsPattern(word, pattern, guessed));
}
