import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bench, root, save, solve } from './support/solve.ts';

const SMALL = 'mastermind --holes 3 --colors 4';

test.each([
  [
    SMALL,
    'export default () => [0, 1, 4]',
    'illegal-move',
    'It played [ 0, 1, 4 ], but a guess is an array of 3 whole numbers from 0 to 3. That was on its first guess.',
  ],
  [SMALL, 'export default () => new Array(3)', 'illegal-move', '3 empty items'],
  [SMALL, 'export default async () => [0, 0, 0]', 'illegal-move', 'It played Promise'],
  [SMALL, 'export default () => [0, 0, 0]', 'endless-game', 'It had not won after 100 guesses.'],
  [
    SMALL,
    'export default () => { const end = Date.now() + 20_000; while (Date.now() < end); }',
    'endless-game',
    'It made no move for 3 s.',
  ],
  [
    SMALL,
    'export default () => {\n throw new RangeError("oops") }',
    'exception',
    'It threw RangeError: oops (mine.mjs:2).',
  ],
  [SMALL, 'export default () => process.exit(0)', 'exception', 'ended its thread'],
  [
    SMALL,
    'export const deterministic = true; export default (game) => game.random.pick([1])',
    'exception',
    'cannot use random',
  ],
  ['hangman --games 5', 'export default () => "e"', 'illegal-move', 'that letter had been guessed already'],
  ['hangman --games 5', 'export default () => "?"', 'illegal-move', 'that is not a letter'],
])('%s: %s is reported as %s, and the others still play', async (game, source, kind, message) => {
  const { stdout, stderr, exitCode } = await solve(
    `bench ${game} --strategy ${save('mine.mjs', source)} entropy --jobs 1 --move-timeout 3 --format json`,
  );
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(JSON.parse(stdout)).toMatchObject({
    results: [{ strategy: 'entropy' }],
    faults: [{ strategy: 'mine.mjs', kind }],
  });
});

test.each([
  ['export default (', 'Cannot load the strategy'],
  ['export const guess = () => [0, 0, 0]', 'must export its strategy as a function'],
])('a module that holds %s is refused', async (source, message) => {
  const { stderr, exitCode } = await solve(`bench ${SMALL} --strategy ${save('broken.mjs', source)}`);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('a strategy sees no secret, cannot alter the game, and prints to standard error', async () => {
  const source = `export const deterministic = true;
    export default (game) => {
      if (game.turns.length === 0) console.log(Object.keys(game).join());
      const guess = game.candidates.at(0);
      for (const turn of game.turns.splice(0)) turn.guess.fill(turn.perfect = 0);
      game.board.holes = 1;
      return guess;
    };`;
  const { stdout, stderr } = await solve(
    `bench ${SMALL} --strategy simple ${save('nosy.mjs', source)} --format json`,
  );
  const [simple, nosy] = JSON.parse(stdout).results;
  expect(nosy.histogram).toEqual(simple.histogram);
  expect(stderr).toBe('board,turns,candidates,random');
});

test("the manual's example strategies win every game", async () => {
  const example = (name: string) => join(root, 'docs/examples', name);
  const words = save('fruit.txt', 'apple\nlemon\nmelon\nmango');
  const mastermind = await bench(SMALL, '--strategy', example('mastermind-strategy.mjs'));
  const hangman = await bench(`hangman --words ${words}`, '--strategy', example('hangman-strategy.mjs'));
  expect([mastermind.results[0].wins, hangman.results[0].wins]).toEqual([64, 4]);
});
