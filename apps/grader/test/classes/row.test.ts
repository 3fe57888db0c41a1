import { describe, expect, test } from 'vitest';
import { lacks } from '../../../../packages/runner/test/support/programs.ts';
import { lapsesIn, sourcesOf, useInspector } from './support.ts';

describe.skipIf(lacks('javac'))('the Mastermind classes', () => {
  const inspect = useInspector();
  const edited = (edits: Record<string, string>) => inspect('mastermind', sourcesOf('mastermind', edits));
  const GOOD = 'return matches - countPerfect(guess);';

  test('a correct Row earns both counts though main is broken, and hands over its draws', async () => {
    const evidence = await edited({ 'playGame(keyboard);': 'if (args.length == 0) return;' });
    expect(lapsesIn(evidence)).toEqual({});
    expect(Object.keys(evidence.behaviour)).toEqual(['perfect-count', 'good-count']);
    expect(evidence.colors).toBe(6);
    expect(evidence.drawnCodes).toHaveLength(200);
    expect(new Set(evidence.drawnCodes?.flat())).toEqual(new Set([0, 1, 2, 3, 4, 5]));
  });

  test('a wrong good count comes with its calls and its cause', async () => {
    const evidence = await inspect('mastermind', sourcesOf('mastermind', {}, 'good-reuses-guess-peg'));
    expect(lapsesIn(evidence)).toEqual({ 'good-count': 'fail' });
    expect(evidence.behaviour['good-count']).toMatchObject({
      hint: 'One peg of the guess is matched against several pegs of the secret.',
      evidence: {
        transcript: [
          { kind: 'call', text: expect.stringMatching(/^Row a = new Row\(new int\[\] \{(\d, ){4}\d\}\)$/) },
          { kind: 'call', text: expect.stringMatching(/^Row b = /) },
          {
            text: expect.stringMatching(/^a\.countGood\(b\) returned \d$/),
            note: expect.stringMatching(/^should be \d$/),
          },
        ],
      },
    });
  });

  test('a crash points to its line', async () => {
    const { structure } = await inspect(
      'mastermind',
      sourcesOf('mastermind', {}, 'class-array-size-unchecked'),
    );
    expect(structure['row-from-array']?.evidence?.location).toMatchObject({
      file: 'Row.java',
      code: expect.stringContaining('pegs[i] = colors[i]'),
    });
  });

  test.each<[string, Record<string, string>, Record<string, string>]>([
    ['a fixed secret', { 'rand.nextInt(NUMCOLORS)': 'i' }, {}],
    [
      'a good count from which the game subtracts',
      {
        [GOOD]: 'return matches;',
        'solution.countGood(guess)': '(solution.countGood(guess) - solution.countPerfect(guess))',
      },
      {},
    ],
    [
      'a good count that takes colour counts',
      {
        'public int countGood(Row guess) {':
          'public static int countGood(int[] mine, int[] theirs, int perfect) {',
        'int[] mine = countColors();': '',
        'int[] theirs = guess.countColors();': '',
        'c < NUMCOLORS': 'c < mine.length',
        [GOOD]: 'return matches - perfect;',
        'solution.countGood(guess)':
          'Row.countGood(solution.countColors(), guess.countColors(), solution.countPerfect(guess))',
      },
      {},
    ],
    [
      'a good count that needs the perfect count to be taken first',
      {
        'private int[] pegs;': 'private int[] pegs; static int last;',
        'return perfect;': 'return last = perfect;',
        [GOOD]: 'return matches - last;',
      },
      {},
    ],
    ['a perfect count that skips a hole', { 'int hole = 0;': 'int hole = 1;' }, { 'perfect-count': 'fail' }],
    [
      'a wrong accessor that the perfect count uses',
      { 'return pegs[hole];': 'return pegs[0];' },
      { 'perfect-count': 'fail' },
    ],
    [
      'an unnamed good count that is wrong',
      { 'int countGood(': 'int f(', '.countGood(': '.f(', 'Math.min': 'Math.max' },
      { 'good-count': 'fail' },
    ],
    [
      'a constructor that drops a peg',
      { 'Arrays.copyOf(colors, NUMHOLES)': 'Arrays.copyOf(Arrays.copyOf(colors, 4), NUMHOLES)' },
      { 'perfect-count': 'fail' },
    ],
    [
      'a count that spoils the guess',
      { [GOOD]: 'matches -= countPerfect(guess); guess.pegs[0] = -1; return matches;' },
      { 'row-no-mutators': 'fail' },
    ],
    ['a toString that leaves out a peg', { 'text.trim()': 'text.substring(2)' }, { 'row-to-string': 'fail' }],
    [
      'a random row that crashes',
      { 'i < NUMHOLES': 'i <= NUMHOLES' },
      { runs: 'fail', 'row-random': 'skipped' },
    ],
    ['no main', { 'void main(': 'void start(' }, { 'game-class': 'skipped' }],
  ])('%s costs once at most', async (_, edits, lapses) => {
    expect(lapsesIn(await edited(edits))).toEqual(lapses);
  });

  test('rows seeded from the clock are not offered as draws', async () => {
    const evidence = await edited({ 'new Random()': 'new Random(System.currentTimeMillis())' });
    expect(lapsesIn(evidence)).toEqual({});
    expect(evidence.drawnCodes).toBeUndefined();
  });

  test('an inner class is made through its outer one', async () => {
    const { 'Row.java': row, 'MastermindGame.java': game } = sourcesOf('mastermind');
    const inner = row.replace(/import .*/g, '');
    const outer = game
      .replace('java.util.Scanner', 'java.util.*')
      .replaceAll('new Row(', 'new MastermindGame().new Row(')
      .replace(/\}\s*$/, () => `${inner}}`);
    expect(lapsesIn(await inspect('mastermind', { 'MastermindGame.java': outer }))).toEqual({});
  });

  test('without a Row, one item fails and those that need it are skipped', async () => {
    const source = 'public class MastermindGame { public static void main(String[] args) {} }';
    const lapses = lapsesIn(await inspect('mastermind', { 'MastermindGame.java': source }));
    const failed = Object.keys(lapses).filter((id) => lapses[id] === 'fail');
    expect(failed).toEqual(['row-class', 'game-play-method', 'game-guess-method']);
    expect(lapses).toMatchObject({ 'row-equals': 'skipped', 'game-builds-rows': 'skipped' });
  });
});
