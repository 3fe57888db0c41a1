// Faults that show only with some secrets or guesses must cost the same under every seed.

import { seededRandom } from '@gamemark/engine';
import { ALPHABET } from '@gamemark/engine/hangman';
import { countPerfect, scoreGuess } from '@gamemark/engine/mastermind';
import { describe, expect, test } from 'vitest';
import { loadAssignment } from '../../assignments/src/index.ts';
import { equalPegsToAwait, mostEqualPegs } from '../src/mastermind/referee/repeats.ts';
import { lapsesOf, refereeHangmanInMemory, refereeMastermindInMemory } from './support/in-memory.ts';

const [mastermind, lab, v2] = await Promise.all(
  ['mastermind', 'hangman', 'hangman-team-v2'].map((name) => loadAssignment(name)),
);
const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
const CRASH = { kind: 'crash', code: 1, summary: 'Error' };
const HANG = { kind: 'limit', limit: 'cpu', summary: 'kept computing' };

async function expectUnderEverySeed(referee, expected, seeds = SEEDS) {
  for (const seed of seeds) expect(lapsesOf(await referee(seed)), `seed ${seed}`).toEqual(expected);
}

describe('Mastermind', () => {
  const breakingIf = (breaks, ending) => (seed) =>
    refereeMastermindInMemory(mastermind, seed, {
      score(secret, guess) {
        if (breaks(secret, guess)) throw ending;
        return scoreGuess(secret, guess);
      },
    });

  test.each([
    ['one guess in six', (secret, guess) => guess[0] === secret[1] && countPerfect(secret, guess) < 5],
    ['a secret that starts with 2', (secret) => secret[0] === 2 && secret[1] < 3],
    ['a secret with four equal pegs', (secret) => mostEqualPegs(secret) >= 4],
    ['one colour in a guess', (_, guess) => guess.includes(3)],
    ['a colour that most secrets have', (secret, guess) => [...secret, ...guess].includes(5)],
    ['any guess with a repeat', (_, guess) => new Set(guess).size < 5],
    ['four perfect pegs', (secret, guess) => countPerfect(secret, guess) === 4],
  ])('a crash on %s costs `runs` alone', (_, breaks) =>
    expectUnderEverySeed(breakingIf(breaks, CRASH), { runs: 'fail' }),
  );

  test('a hang on a rare guess costs `runs` alone', () =>
    expectUnderEverySeed(
      breakingIf((secret, guess) => guess[0] === guess[1] && scoreGuess(secret, guess).good === 4, HANG),
      { runs: 'fail' },
    ));

  test.each([2, 4, 11])(
    'after a crash on every guess %i, the secret is found over several launches',
    (turn) =>
      expectUnderEverySeed(
        (seed) => {
          const turns = new WeakMap();
          const breaks = (secret) => turns.set(secret, (turns.get(secret) ?? 0) + 1).get(secret) === turn;
          return breakingIf(breaks, CRASH)(seed);
        },
        { runs: 'fail', 'guess-limit': 'skipped' },
      ),
  );

  test.each([6, 8])('a good count that needs four equal pegs of %i colours is caught', (colors) => {
    const plays = { ...mastermind, rules: { ...mastermind.rules, colors } };
    const score = (secret, guess) => {
      const { perfect, good } = scoreGuess(secret, guess);
      return { perfect, good: mostEqualPegs(secret) >= 4 && good > 0 ? good - 1 : good };
    };
    return expectUnderEverySeed((seed) => refereeMastermindInMemory(mastermind, seed, { plays, score }), {
      'good-count': 'fail',
    });
  });

  test('the equal pegs to wait for go by how rare they are', () => {
    const boards = [
      [5, 6],
      [5, 10],
      [4, 6],
      [3, 2],
      [6, 10],
    ];
    expect(boards.map(([holes, colors]) => equalPegsToAwait(holes, colors))).toEqual([4, 4, 4, 3, 4]);
  });
});

describe('Hangman', () => {
  const listOf = (count) => {
    const random = seededRandom(count);
    const word = () => Array.from({ length: 5 + random.below(3) }, () => random.pick(ALPHABET)).join('');
    return Array.from({ length: count }, word);
  };

  test.each([
    [12, SEEDS],
    [100, SEEDS.slice(0, 5)],
  ])('one bad word in a list of %i is always met', (count, seeds) => {
    const words = listOf(count);
    const bad = words[7];
    const rewrite = (text) =>
      text.includes(`Progress: ${bad}`) ? text.replace('You win!', 'You lose!') : text;
    return expectUnderEverySeed(
      (seed) => refereeHangmanInMemory(lab, seed, words, { rewrite }),
      { win: 'fail' },
      seeds,
    );
  });

  test.each([CRASH, HANG])('a word whose win ends in a $kind costs `runs` alone', (ending) => {
    const words = listOf(9);
    const rewrite = (text) => {
      if (text.includes(`Congratulations! ${words[4]}`)) throw ending;
      return text;
    };
    return expectUnderEverySeed((seed) => refereeHangmanInMemory(v2, seed, words, { rewrite }), {
      runs: 'fail',
    });
  });

  test('a draw that crashes one start in three costs `runs` alone', () => {
    const words = ['apple', 'grape', 'melon', 'lemon', 'cherry', 'banana'];
    const rewrite = (text) => {
      if (/^(_ ){5}_$/m.test(text) && !/Yes|not in|letter\./.test(text)) throw CRASH;
      return text;
    };
    return expectUnderEverySeed((seed) => refereeHangmanInMemory(v2, seed, words, { rewrite }), {
      runs: 'fail',
    });
  });
});
