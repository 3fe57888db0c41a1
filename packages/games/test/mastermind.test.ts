import { seededRandom } from '@gamemark/engine';
import { CodeSet, countPerfect, randomSecret, scoreGuess } from '@gamemark/engine/mastermind';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadAssignment } from '../../assignments/src/index.ts';
import { findCodes } from '../src/mastermind/referee/code-search.ts';
import { FAULTY_SCORERS, NO_SCORE } from '../src/mastermind/referee/faulty-scorers.ts';
import { lapsesOf, rarelyWrongScorer, refereeMastermindInMemory } from './support/in-memory.ts';

const mastermind = await loadAssignment('mastermind');
const withRules = (rules) => ({ ...mastermind, rules: { ...mastermind.rules, ...rules } });
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const lapses = async (options, assignment = mastermind) =>
  lapsesOf(await refereeMastermindInMemory(assignment, 1, options));

describe('correct play', () => {
  test.each(seeds(24))('raises no alarm, and has 500 answers checked (seed %i)', async (seed) => {
    const ruling = await refereeMastermindInMemory(mastermind, seed, {
      plays: withRules({ colors: 5 + (seed % 6) }),
    });
    expect(lapsesOf(ruling)).toEqual({});
    expect(Number(ruling.verdicts['good-count'].message.match(/\d+/)[0])).toBeGreaterThanOrEqual(500);
  });

  test.each([
    { holes: 3, colors: 2 },
    { holes: 3, colors: 10, guessLimit: 8 },
    { holes: 4, colors: 6, guessLimit: 6, repeats: false },
    { holes: 4, colors: 4, repeats: false },
    { holes: 6, colors: 10, guessLimit: 12 },
    { holes: 6, colors: 2, guessLimit: 10 },
  ])('passes on the board %o', async (rules) => {
    for (const seed of seeds(5))
      expect(
        lapsesOf(await refereeMastermindInMemory(withRules({ ...rules, colorRange: null }), seed)),
      ).toEqual({});
  });
});

describe('other words', () => {
  const counts = /You got (\d) perfect.\nYou got (\d) good./;
  test.each([
    'Perfect: $1, Good: $2',
    '$2 white and $1 black pegs',
    'Right colour, right place: $1\nRight colour, wrong place: $2',
    'You have $1 in the correct position and $2 in the wrong position.',
    'You got $1 prefect.\nYou got $2 godo.',
    'exact=$1 | partial=$2 (out of 5)',
    'Score $1\nBonus $2',
  ])('%j costs only wording', async (wording) => {
    const rewrite = (text) => text.replace(counts, wording);
    expect(await lapses({ rewrite })).toEqual({ 'wording-perfect': 'fail', 'wording-good': 'fail' });
  });

  test.each(seeds(10))('a reworded win on a lucky first guess costs only wording (seed %i)', async (seed) => {
    const rewrite = (text) => text.replace('You guessed it.', 'Bingo.');
    const small = withRules({ holes: 3, colors: 2, colorRange: null });
    expect(lapsesOf(await refereeMastermindInMemory(small, seed, { rewrite }))).toEqual({
      'wording-win': 'fail',
    });
  });

  test('a quiet loss beside a low count is no win', async () => {
    const rewrite = (text) => text.replace(/You got 0 (perfect|good).\n/g, '');
    const limited = withRules({ holes: 4, colors: 6, guessLimit: 10, colorRange: null });
    const { verdicts } = await refereeMastermindInMemory(limited, 342, { rewrite });
    expect(verdicts.win.status).toBe('pass');
  });

  test('the feedback quotes a reworded line', async () => {
    const rewrite = (text) => text.replace(counts, 'Exact matches: $1\nYou got $2 good.');
    const { verdicts } = await refereeMastermindInMemory(mastermind, 1, { rewrite });
    expect(verdicts['wording-perfect'].evidence.wording.actual).toMatch(/^Exact matches: \d$/);
  });

  test('white space and extra output cost nothing', async () => {
    const rewrite = (text) =>
      `\u001b[2J=== 5 holes, 6 colours ===\r\n${text.replace(/ got /g, '\n  got   ')}`;
    expect(await lapses({ rewrite })).toEqual({});
  });

  test.each([
    'Have you guessed it yet?',
    'Congratulations, warmer!',
    'You have not guessed it.',
    'Try again!',
  ])('the chatter %j is no ending', async (chatter) =>
    expect(await lapses({ rewrite: (text) => text.replace('good.', `good.\n${chatter}`) })).toEqual({}),
  );

  test.each([
    'Colors go from 0 to 6. Press Enter when ready...',
    'Hit ENTER for a new code',
    'Introduce yourself: ',
    'Want the rules? (y/n) ',
  ])('the question %j before the game costs nothing', async (ask) =>
    expect(await lapses({ plays: { ...mastermind, questions: [{ ask, answer: '' }] } })).toEqual({}),
  );

  test.each([
    ['every answer, before the win', (answers, win) => answers.join('') + win],
    ['every answer, after the win', (answers, win) => win + answers.join('')],
    ['the last answer, before the win', (answers, win) => answers.slice(-1) + win],
    ['the first answer, after the win', (answers, win) => win + answers.slice(0, 1)],
  ])('a recap of %s costs nothing', async (_, recap) => {
    let answers = [];
    const rewrite = (text) => {
      if (text.includes('I have the solution')) answers = [];
      answers.push(...(text.match(/On guess.*good.\n/s) ?? []));
      return text.replace('You guessed it.\n', (win) => recap(answers, win));
    };
    expect(await lapses({ rewrite })).toEqual({});
  });

  test('answers without numbers are held, not failed', async () => {
    const found = await lapses({ rewrite: (text) => text.replace(counts, 'Hmm.') });
    expect(found['good-count']).toBe('undecided');
    expect(found['perfect-count']).toBe('undecided');
  });
});

describe('faults', () => {
  test.each(seeds(10))('one that shows on one guess in 50 is caught (seed %i)', async (seed) => {
    const ruling = await refereeMastermindInMemory(mastermind, seed, { score: rarelyWrongScorer(seed) });
    expect(lapsesOf(ruling)).toEqual({ 'good-count': 'fail' });
  });

  const showing = FAULTY_SCORERS.filter(({ score }) =>
    seeds(200).some((seed) => {
      const random = seededRandom(seed);
      const [secret, guess] = [
        randomSecret(mastermind.rules, random),
        randomSecret(mastermind.rules, random),
      ];
      return JSON.stringify(score(secret, guess, NO_SCORE)) !== JSON.stringify(scoreGuess(secret, guess));
    }),
  );
  test.each(showing)('costs once, and is named: $cause', async ({ blames, cause, score }) => {
    const options = { score: (secret, guess) => score(secret, guess, NO_SCORE) };
    const ruling = await refereeMastermindInMemory(mastermind, 1, options);
    expect(lapsesOf(ruling)).toEqual({ [blames]: 'fail' });
    expect(ruling.verdicts[blames].hint).toBe(cause);
  });

  test.each([
    ['is sorted', (secret) => secret.toSorted()],
    ['has one colour', (secret) => secret.map(() => secret[0])],
    ['lacks a middle colour', (secret) => secret.map((color) => (color === 2 ? 3 : color))],
    ['copies a hole', (secret) => secret.with(4, secret[0])],
    ['has a short range in one hole', (secret) => secret.with(2, secret[2] % 5)],
    ['is all zeros', (secret) => secret.map(() => 0)],
  ])('a secret that %s fails only the secrets', async (_, skew) => {
    expect(await lapses({ skew })).toEqual({ 'random-secret': 'fail' });
  });

  test.each(seeds(20))('counts that are always 0 fail the perfect count (seed %i)', async (seed) => {
    const ruling = await refereeMastermindInMemory(mastermind, seed, { score: () => NO_SCORE });
    expect(Object.entries(lapsesOf(ruling)).filter(([, status]) => status === 'fail')).toEqual([
      ['perfect-count', 'fail'],
    ]);
  });

  test('counts that are always 0 get the same verdicts, whether or not a guess wins by chance', async () => {
    const small = withRules({ holes: 4, colors: 6, colorRange: null });
    const verdicts = new Set();
    for (const seed of seeds(40))
      verdicts.add(
        JSON.stringify(lapsesOf(await refereeMastermindInMemory(small, seed, { score: () => NO_SCORE }))),
      );
    expect([...verdicts]).toHaveLength(1);
  });

  test('a fault that only a chance win shows is a note, and costs nothing', async () => {
    const small = withRules({ holes: 4, colors: 6, colorRange: null });
    const program = {
      score: () => NO_SCORE,
      rewrite: (text) => text.replace('You guessed it', 'You guesed it'),
    };
    const rulings = [];
    for (const seed of seeds(40)) rulings.push(await refereeMastermindInMemory(small, seed, program));
    expect(new Set(rulings.map(({ verdicts }) => verdicts['wording-win'].status))).toEqual(
      new Set(['skipped']),
    );
    expect(rulings.flatMap(({ notes }) => notes)).toContain(
      'A guess won by chance, and showed this too: This line differs from the handout.',
    );
  });

  test.each([9, 11])('a limit of %i, where 10 is asked, fails only the limit', async (guessLimit) => {
    const assignment = withRules({ guessLimit: 10 });
    expect(await lapses({ plays: withRules({ guessLimit }) }, assignment)).toEqual({ 'guess-limit': 'fail' });
  });
});

test('the search finds exactly the codes that fit', () => {
  const code = fc.array(fc.integer({ min: 0, max: 3 }), { minLength: 4, maxLength: 4 });
  const all = CodeSet.all({ holes: 4, colors: 4, repeats: true });
  const property = fc.property(code, fc.array(code, { maxLength: 4 }), (secret, guesses) => {
    const answers = guesses.map((guess) => ({ guess, score: scoreGuess(secret, guess) }));
    const found = (believes) => findCodes({ holes: 4, colors: 4, answers, believes }, all.size);
    const byPerfect = all.filter((each) =>
      answers.every(({ guess, score }) => countPerfect(each, guess) === score.perfect),
    );
    expect(found('perfect')).toEqual([...byPerfect]);
    expect(found('both')).toEqual([
      ...answers.reduce((codes, { guess, score }) => codes.fitting(guess, score), all),
    ]);
  });
  fc.assert(property, { seed: 1 });
});
