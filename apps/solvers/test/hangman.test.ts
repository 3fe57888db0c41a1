import { seededRandom } from '@gamemark/engine';
import type { HangmanState } from '@gamemark/engine/hangman';
import { patternOf, playGuess, startHangman, wordsThatFit } from '@gamemark/engine/hangman';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { familiesOf, holdOut } from '../src/hangman/hold-out.ts';
import { Lexicon, spell } from '../src/hangman/lexicon.ts';
import { hangmanPlayer } from '../src/hangman/player.ts';
import { benchmarkRules } from '../src/hangman/referee.ts';
import { HANGMAN_STRATEGIES } from '../src/hangman/strategies.ts';
import { playGames } from '../src/play/play-games.ts';
import { thisThread } from '../src/play/thread.ts';
import { outcome } from '../src/strategy/outcome.ts';
import { bench, save, solve, withoutTimes } from './support/solve.ts';

const word = fc.string({ unit: fc.constantFrom(...'abcdeé'), minLength: 2, maxLength: 4 });
const list = fc.uniqueArray(word, { minLength: 1, maxLength: 120, size: 'max' });

test('the lexicon finds the words that the engine says fit', () => {
  fc.assert(
    fc.property(list, fc.array(fc.tuple(word, fc.shuffledSubarray([...'abcdeéß']))), (words, games) => {
      const lexicon = new Lexicon(words);
      for (const [secret, guessed] of games) {
        const pattern = patternOf(secret, guessed);
        expect(spell(lexicon.candidates({ pattern, guessed }))).toEqual(
          wordsThatFit(words, pattern, guessed),
        );
      }
    }),
    { seed: 1 },
  );
});

test.each(Object.keys(HANGMAN_STRATEGIES))(
  '%s: the shared tree gives what playing each word alone does',
  (name) =>
    fc.assert(
      fc.asyncProperty(list, list, fc.integer({ min: 1, max: 4 }), async (words, others, missLimit) => {
        const secrets = [...new Set([...words, ...others])];
        const briefing = { words, missLimit, heldOut: false };
        const player = await hangmanPlayer({ name }, briefing);
        const alone = secrets.map((secret) => {
          let state: HangmanState = startHangman(secret);
          while (state.status === 'playing') {
            const letter = player.move(
              { ...state, pattern: patternOf(secret, state.guessed) },
              seededRandom(0),
            );
            state = playGuess(benchmarkRules(missLimit), state, letter as string).state;
          }
          return outcome(state.status === 'won', state.guessed.length, state.misses);
        });
        const thread = thisThread({ game: 'hangman', setup: { briefing, secrets }, strategy: { name } });
        const { outcomes } = await playGames([thread], Int32Array.from(secrets.keys()), 1, () => {});
        expect([...outcomes]).toEqual(alone);
      }),
      { seed: 2, numRuns: 15 },
    ),
);

test('a family is a word with its inflections', () => {
  const families = [
    ['bake', 'baked', 'bakes', 'baking'],
    ['big', 'bigger', 'biggest'],
    ['box', 'boxes'],
    ['cried', 'cries', 'cry', 'crying'],
    ['lie', 'lying'],
    ['paint', 'painting', 'paintings'],
    ['sing'],
  ];
  expect(familiesOf(families.flat())).toEqual(families);
  const { known, secrets } = holdOut(families.flat(), 0.4, 'family', 1);
  expect([...known, ...secrets].sort()).toEqual(families.flat());
  for (const family of families) expect(new Set(family.map((member) => known.includes(member))).size).toBe(1);
});

test('a list as people save it gives the same results as a clean one', async () => {
  const clean = await bench(`hangman --words ${save('clean.txt', 'apple\ncafé\nlemon\nmelon\n')}`);
  const untidy = "\uFEFF# Fruit\r\nMELON \r\n\r\n\tApple\r\ncafe\u0301\r\nlemon\r\napple\r\ndon't";
  const messy = await bench(`hangman --words ${save('messy.txt', untidy)}`);
  expect(messy.settings).toEqual(clean.settings);
  expect(withoutTimes(messy)).toEqual(withoutTimes(clean));
});

test.each([
  ['', 'is not a word list'],
  ['apple, lemon, melon', 'such as "apple, lemon, melon"'],
  [Buffer.from('\uFEFFapple', 'utf16le'), 'Save it as UTF-8'],
])('an unusable list is refused: %j', async (content, message) => {
  const { stderr, exitCode } = await solve(`bench hangman --words ${save('bad.txt', content)}`);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
});
