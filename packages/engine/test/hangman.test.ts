import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitsPattern } from '../src/hangman/candidates.ts';
import type { HangmanRules } from '../src/hangman/rules.ts';
import { isAllowedWord, patternOf, playGuess, startHangman } from '../src/hangman/rules.ts';

const SEEDED = { seed: 1 };
const RULES: HangmanRules = {
  missLimit: 3,
  wordGuess: 'not-allowed',
  repeatedGuess: 'played',
  nonLetter: 'miss',
  digitsInWords: false,
  properNouns: false,
  figure: 'grows',
};
const letters = fc.constantFrom(...'abcdefgh');
const words = fc.string({ unit: letters, minLength: 1, maxLength: 8 });

test('a game is won by all of its letters, or lost on its last miss', () => {
  fc.assert(
    fc.property(
      words,
      fc.array(letters, { maxLength: 20 }),
      fc.integer({ min: 1, max: 6 }),
      (word, guesses, missLimit) => {
        let state = startHangman(word);
        for (const [index, guess] of guesses.entries()) {
          state = playGuess({ ...RULES, missLimit }, state, guess).state;
          const played = guesses.slice(0, index + 1);
          const misses = played.filter((letter) => !word.includes(letter)).length;
          const isSolved = [...word].every((letter) => played.includes(letter));
          expect(state).toMatchObject({
            misses,
            status: isSolved ? 'won' : misses === missLimit ? 'lost' : 'playing',
          });
          if (state.status !== 'playing') break;
        }
      },
    ),
    SEEDED,
  );
});

test('a word fits a pattern exactly when it would show it', () => {
  const short = fc.string({ unit: fc.constantFrom(...'abc'), minLength: 2, maxLength: 3 });
  fc.assert(
    fc.property(short, short, fc.subarray([...'abc']), (word, other, guessed) => {
      const pattern = patternOf(word, guessed);
      expect(fitsPattern(other, pattern, guessed)).toBe(patternOf(other, guessed) === pattern);
    }),
    { ...SEEDED, numRuns: 500 },
  );
});

test.each([
  [{}, ['zebra'], 1, 'playing'],
  [{ wordGuess: 'free' }, ['zebra'], 0, 'playing'],
  [{ wordGuess: 'miss' }, ['zebra'], 1, 'playing'],
  [{ wordGuess: 'miss' }, [' PUPPY '], 0, 'won'],
  [{}, ['z', 'z', 'z'], 3, 'lost'],
  [{ repeatedGuess: 'refused' }, ['z', 'Z', 'z'], 1, 'playing'],
  [{}, ['#', ''], 1, 'playing'],
  [{ nonLetter: 'refused' }, ['#', '4'], 0, 'playing'],
  [{ nonLetter: 'refused', digitsInWords: true }, ['#', '4'], 1, 'playing'],
] as const)('with %j, %j makes %i misses and a game that is %s', (changes, guesses, misses, status) => {
  let state = startHangman('puppy');
  for (const guess of guesses) state = playGuess({ ...RULES, ...changes }, state, guess).state;
  expect(state).toMatchObject({ misses, status });
});

test('digits and capitals in a word need their rules', () => {
  const allowed = (changes: object) =>
    ['cat', 'Paris', 'r2d2', 'a b'].filter((word) => isAllowedWord({ ...RULES, ...changes }, word));
  expect(allowed({})).toEqual(['cat']);
  expect(allowed({ properNouns: true, digitsInWords: true })).toEqual(['cat', 'Paris', 'r2d2']);
});
