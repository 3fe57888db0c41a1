import { CodeSet } from '@gamemark/engine/mastermind';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contradictionIn, secretsFitting } from '../src/mastermind/history.ts';
import { save, solve } from './support/solve.ts';

test("follows Knuth's published game for the secret 3632", async () => {
  const knuth = 'hint mastermind --holes 4 --first-color 1 --strategy knuth';
  expect((await solve(knuth)).stdout).toMatch(/^Guess 1 1 2 2 .*\n1,296 secrets fit: 1 1 1 1, /);
  expect((await solve(knuth, '1122=1,0', '1 3 4 4 = 0, 1', '3,5,2,6:1,2', '1462=1,1')).stdout).toBe(
    'Guess 3 6 3 2  (strategy: knuth)\nOnly one secret fits: 3 6 3 2',
  );
});

test('names only the answers that contradict each other', async () => {
  expect(await solve('hint mastermind 00000=0,0 12345=1,1 00011=3,0')).toMatchObject({
    exitCode: 1,
    stdout: [
      'These answers contradict each other; no secret gives them all:',
      '  Turn 1: 0 0 0 0 0 (0 perfect, 0 good)',
      '  Turn 3: 0 0 0 1 1 (3 perfect, 0 good)',
    ].join('\n'),
  });
  expect(JSON.parse((await solve('hint mastermind 01234=4,1 --format json')).stdout).contradiction).toEqual([
    1,
  ]);
});

test('a contradiction needs every one of its turns', () => {
  const all = CodeSet.all({ holes: 3, colors: 4, repeats: true });
  const turn = fc.record({
    guess: fc.tuple(fc.nat(3), fc.nat(3), fc.nat(3)),
    perfect: fc.nat(1),
    good: fc.nat(2),
  });
  fc.assert(
    fc.property(fc.array(turn, { minLength: 4 }), (turns) => {
      fc.pre(secretsFitting(all, turns).size === 0);
      const culprits = contradictionIn(all, turns);
      expect(secretsFitting(all, culprits).size).toBe(0);
      for (const index of culprits.keys())
        expect(secretsFitting(all, culprits.toSpliced(index, 1)).size).toBeGreaterThan(0);
    }),
    { seed: 1 },
  );
});

test.each([
  ['mastermind 01234=5,0', 0, 'The game is won: the secret was 0 1 2 3 4.'],
  ['mastermind 0123=1,0', 2, '"0123" is not 5 colours from 0 to 5.'],
  ['mastermind 01234', 2, 'such as 00000=1,0'],
  ['hangman _E_on a,T', 0, 'Guess l  (strategy: search)\n2 words fit: lemon, melon'],
  ['hangman ---on', 0, '2 words fit'],
  ['hangman le_ons', 0, 'Guess m  (strategy: ngram)\nNo word of the list fits.'],
  ['hangman _e_on e', 1, 'e missed, but _e_on shows it'],
  ['hangman _e_on abcdf', 0, 'The game is lost on miss 5.'],
  ['hangman _e_0n', 2, 'Write the word as'],
])('hint %s', async (words, exitCode, message) => {
  const list = words.startsWith('hangman') ? ['--words', save('fruit.txt', 'lemon\nmelon\nmango')] : [];
  const result = await solve(`hint ${words}`, ...list);
  expect([result.exitCode, result.stdout + result.stderr]).toEqual([
    exitCode,
    expect.stringContaining(message),
  ]);
});
