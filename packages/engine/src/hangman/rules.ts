export interface HangmanRules {
  /** The game is lost on this miss. */
  missLimit: number;
  /** What a guess at the whole word does when it is wrong; a right one wins. */
  wordGuess: 'not-allowed' | 'free' | 'miss';
  /** A letter that was guessed before: refused at no cost, or played again (a wrong one costs again). */
  repeatedGuess: 'refused' | 'played';
  /** A character that no word can hold: refused at no cost, or a miss. */
  nonLetter: 'refused' | 'miss';
  digitsInWords: boolean;
  properNouns: boolean;
  figure: 'none' | 'grows' | 'shrinks';
  /** Whether the word is drawn at random, as it is by default, or is always the same. */
  word?: 'drawn' | 'fixed';
  /** A letter counts the same in either case. By default that is open. */
  ignoresCase?: boolean;
  /** Where words cannot be guessed, a longer line is played as its first character, unless it is refused. */
  longerLine?: 'first-character' | 'refused';
  /** What the list of used letters must hold. Without this, it is not marked. */
  usedLetters?: { of: 'all' | 'misses'; sorted: boolean };
}

export interface HangmanState {
  readonly word: string;
  /** Every guess that was played, in lower case. */
  readonly guessed: readonly string[];
  readonly misses: number;
  readonly status: 'playing' | 'won' | 'lost';
}

export type GuessResult = 'hit' | 'miss' | 'wrong-word' | 'repeated' | 'not-letter';

/** Stands for a hidden letter in a pattern, whatever a game prints for it. */
export const BLANK = '_';

export const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

export function startHangman(word: string): HangmanState {
  return { word, guessed: [], misses: 0, status: 'playing' };
}

/** Unless whole words may be guessed, the first character of a typed line is the guess. */
export function guessIn({ wordGuess, longerLine }: HangmanRules, typed: string): string {
  const text = typed.trim().toLowerCase();
  return wordGuess === 'not-allowed' && longerLine !== 'refused' ? ([...text][0] ?? '') : text;
}

/** Plays one typed line. */
export function playGuess(
  rules: HangmanRules,
  state: HangmanState,
  typed: string,
): { state: HangmanState; result: GuessResult } {
  if (state.status !== 'playing') throw new RangeError(`The game is already ${state.status}.`);
  const guess = guessIn(rules, typed);
  const isWord = [...guess].length > 1;
  const word = state.word.toLowerCase();

  const isTooLong = isWord && rules.wordGuess === 'not-allowed';
  if (guess === '' || isTooLong || (!isWord && rules.nonLetter === 'refused' && !isGuessable(rules, guess)))
    return { state, result: 'not-letter' };
  if (rules.repeatedGuess === 'refused' && state.guessed.includes(guess))
    return { state, result: 'repeated' };

  const guessed = [...state.guessed, guess];
  if (isWord ? guess === word : word.includes(guess)) {
    const isSolved = isWord || [...word].every((letter) => guessed.includes(letter));
    return { state: { ...state, guessed, status: isSolved ? 'won' : 'playing' }, result: 'hit' };
  }
  const misses = state.misses + (isWord && rules.wordGuess === 'free' ? 0 : 1);
  const status = misses >= rules.missLimit ? 'lost' : 'playing';
  return { state: { ...state, guessed, misses, status }, result: isWord ? 'wrong-word' : 'miss' };
}

/** The word with a `BLANK` for each letter that has not been guessed. */
export function patternOf(word: string, guessed: readonly string[]): string {
  if (guessed.includes(word.toLowerCase())) return word;
  return [...word].map((letter) => (guessed.includes(letter.toLowerCase()) ? letter : BLANK)).join('');
}

/** The list of used letters, each once. */
export function usedLetters(rules: HangmanRules, word: string, guessed: readonly string[]): string[] {
  const { of = 'all', sorted = false } = rules.usedLetters ?? {};
  const letters = [...new Set(guessed)].filter(
    (guess) => of === 'all' || !word.toLowerCase().includes(guess),
  );
  return sorted ? letters.sort() : letters;
}

/** Whether the rules let `word` be a secret. */
export function isAllowedWord(rules: HangmanRules, word: string): boolean {
  if (word === '' || (!rules.properNouns && word !== word.toLowerCase())) return false;
  return [...word].every((character) => isGuessable(rules, character));
}

function isGuessable({ digitsInWords }: HangmanRules, character: string): boolean {
  return /\p{L}/u.test(character) || (digitsInWords && /\d/.test(character));
}
