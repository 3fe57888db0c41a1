import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { spreadOf, winInterval } from '../src/bench/statistics.ts';
import { bench, root, save, scratch, solve, withoutTimes } from './support/solve.ts';

const SMALL = 'mastermind --holes 3 --colors 4';
const read = (file: string) => readFileSync(join(scratch, file), 'utf8');

test.each([
  'mastermind --games 300000 --strategy random',
  'mastermind --strategy search --effort 8',
  `hangman --games 2000 --strategy search --misses 3 --words ${join(root, 'fixtures/words/secrets.txt')}`,
])('results do not depend on --jobs: %s', async (words) => {
  const one = withoutTimes(await bench(`${words} --seed 7 --jobs 1`));
  expect(withoutTimes(await bench(`${words} --seed 7 --jobs 3`))).toEqual(one);
});

test('the seed picks the secrets, and each strategy gets the same ones', async () => {
  const file = save('lowest.mjs', 'export default ({ candidates }) => candidates.at(0);');
  const [ours, theirs] = withoutTimes(
    await bench(`${SMALL} --games 2500 --seed 3 --strategy simple ${file}`),
  );
  expect({ ...theirs, strategy: 'simple' }).toEqual(ours);
  expect(withoutTimes(await bench(`${SMALL} --games 2500 --seed 4 --strategy simple`))).not.toEqual([ours]);
});

test('a guess limit turns long games into losses', async () => {
  const [free] = (await bench('mastermind --holes 4 --strategy knuth')).results;
  const [limited] = (await bench('mastermind --holes 4 --strategy knuth --guesses 4')).results;
  expect(free.histogram).toEqual({ 1: 1, 2: 6, 3: 62, 4: 533, 5: 694 });
  expect(limited).toMatchObject({ games: 1296, wins: 602, maxGuesses: 4 });
  expect(limited.hardest.map(({ won }) => won)).not.toContain(true);
});

test('a board of a million codes can be played', async () => {
  const { results } = await bench(
    'mastermind --holes 6 --colors 10 --games 2 --strategy simple random most-parts',
  );
  expect(results.map(({ wins }) => wins)).toEqual([2, 2, 2]);
});

test('intervals match the textbook', () => {
  expect(spreadOf([0, 1, 1, 1, 1, 1], false).interval[1]).toBeCloseTo(4.963, 3);
  expect(spreadOf([10, 0, 10], false).interval[1]).toBeCloseTo(1.48, 2);
  expect(winInterval(81, 263, false)).toEqual([expect.closeTo(0.2553, 4), expect.closeTo(0.3662, 4)]);
});

test.each([
  [
    'mastermind --colors 8 --strategy optimal',
    /too large for optimal.*--strategy simple .* search\n {2}--colors \d/s,
  ],
  ['mastermind --colors 9 --strategy search --effort 500', /What would work:\n {2}--effort \d+/],
  ['mastermind --holes 9 --colors 9', /The limit is 2,097,152 codes/],
  ['mastermind --colors 4 --no-repeats', /5 holes need at least 5 colours/],
  ['mastermind --strategy knut', /no strategy "knut".*knuth/],
  ['mastermind --strategy ./absent.mjs', /no strategy module at/],
  ['mastermind --games many', /--games takes one whole number .* not "many"/],
  ['mastermind --games 5 --all', /mutually exclusive/],
  ['mastermind --out report.xls', /must end in one of/],
  ['hangman --hold-out 10', /such as 0.1 or 10%/],
])('bench %s is refused', async (words, message) => {
  expect(await solve(`bench ${words}`)).toMatchObject({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('every format carries the figures, and a name stays text', async () => {
  const file = save(
    '=a&b_c.mjs',
    'export const deterministic = true; export default (game) => game.candidates.at(0);',
  );
  const { stdout } = await solve(
    `bench mastermind --holes 4 --strategy knuth ${file} --out r.csv r.md r.html out/r.bench.json`,
  );
  expect(stdout).toMatch(/^knuth +1,296 +4\.4761 +exact +5,801 +5 +100\.00 % /m);
  expect(stdout).toContain(`     5  694 ${'█'.repeat(40)}\n`);
  expect(read('r.csv')).toMatch(/^knuth,,1296,1296,1,1,1,5801,.*,1,6,62,533,694,0,0,0,0\n'=a&b_c\.mjs,/m);
  expect(read('r.md')).toContain('| =a\\&b\\_c.mjs | 1,296 | 5.7647 | exact | 7,471 | 9 |');
  expect(read('r.html')).toContain('<th scope="row">=a&amp;b_c.mjs</th><td>1,296</td><td>5.7647</td>');
  expect(JSON.parse(read('out/r.bench.json'))[0]).toMatchObject({
    name: 'Mastermind, 4 holes and 6 colours: knuth',
    unit: 'guesses per game',
    value: 5801 / 1296,
  });
});

describe('--baseline', () => {
  test('reads a baseline of format 1', async () => {
    const baseline = `${root}/fixtures/released/format-1/baseline.json`;
    const words = 'bench mastermind --holes 3 --colors 4 --strategy knuth simple --baseline';
    expect(await solve(words, baseline)).toMatchObject({ exitCode: 0 });
    const better = save(
      'better.json',
      readFileSync(baseline, 'utf8').replace('"totalGuesses": 216', '"totalGuesses": 215'),
    );
    expect(await solve(words, better)).toMatchObject({ exitCode: 1 });
  });

  async function against(words: string, changes: object, now = words) {
    const report = await bench(words);
    Object.assign(report.results[0], changes);
    return solve(
      `bench ${now} --format markdown --baseline ${save('baseline.json', JSON.stringify(report))}`,
    );
  }
  const KNUTH = 'mastermind --holes 4 --strategy knuth';

  test('passes a strategy that is slower, or plays better', async () => {
    expect((await against(KNUTH, { seconds: 0, totalGuesses: 5802 })).exitCode).toBe(0);
  });

  test('says which strategy plays worse, and by how much', async () => {
    const message =
      'knuth plays worse than the baseline: total guesses 5799 → 5801 (+2); worst case 4 → 5 (+1).';
    const { exitCode, stdout, stderr } = await against(KNUTH, { totalGuesses: 5799, maxGuesses: 4 });
    expect([exitCode, stderr]).toEqual([1, message]);
    expect(stdout).toContain(stderr);
  });

  test('judges Hangman by wins', async () => {
    const words = `hangman --misses 1 --strategy candidates --words ${save('rhymes.txt', 'bat\ncat\nhat')}`;
    expect(await against(words, { wins: 3 })).toMatchObject({
      exitCode: 1,
      stderr: 'candidates plays worse than the baseline: wins 3 → 1 (-2).',
    });
  });

  test.each([
    ['mastermind --strategy knuth', 'holes is 4 there and 5 here'],
    ['mastermind --holes 4 --strategy simple', 'has none of these strategies'],
    ['hangman', 'a baseline for mastermind, not hangman'],
  ])('refuses to compare with bench %s', async (now, message) => {
    expect(await against(KNUTH, {}, now)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(message),
    });
  });
});
