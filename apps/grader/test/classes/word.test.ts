import { loadAssignment } from '@gamemark/assignments';
import { describe, expect, test } from 'vitest';
import { lacks } from '../../../../packages/runner/test/support/programs.ts';
import { lapsesIn, sourcesOf, useInspector } from './support.ts';

const LIST = '{"banana", "letter", "coffee", "balloon", "pepper"}';
const DRAW = 'word = possibleWords[rand.nextInt(possibleWords.length)];';

describe.skipIf(lacks('javac'))('the Hangman classes', () => {
  const inspect = useInspector();
  const edited = (edits: Record<string, string>) => inspect('hangman', sourcesOf('hangman', edits));

  test('a correct class earns its logic though main is broken, and hands over its words', async () => {
    const evidence = await edited({ 'Scanner in = new Scanner(System.in);': 'Scanner in = null;' });
    const words = ['banana', 'letter', 'coffee', 'balloon', 'pepper'];
    expect(lapsesIn(evidence)).toEqual({});
    expect(Object.keys(evidence.behaviour)).toEqual(['reveal', 'hit-or-miss', 'miss-count', 'win']);
    expect(evidence).toMatchObject({ wordList: words, advice: [] });
    expect(evidence.drawnWords).toHaveLength(300);
    expect(new Set(evidence.drawnWords)).toEqual(new Set(words));
  });

  test("a wrong reveal is shown on the handout's example", async () => {
    const { behaviour } = await edited({ 'found = true;': 'return true;' });
    expect(behaviour.reveal?.hint).toMatch(/^Only the first occurrence/);
    expect(behaviour.reveal?.evidence?.transcript?.slice(-2)).toEqual([
      { kind: 'call', text: "a.guess('e') returned true" },
      { kind: 'call', text: 'a.progress is "----e--"', note: 'should be "----e-e"' },
    ]);
  });

  test.each<[string, Record<string, string>, Record<string, string>]>([
    ['a fixed word', { [DRAW]: 'word = "banana";' }, {}],
    ['words in capitals', { [LIST]: LIST.toUpperCase() }, {}],
    ['a word with a space', { '"pepper"': '"ice cream"' }, {}],
    ['a guess that exits on a win', { 'return found;': 'if (isSolved()) System.exit(0); return found;' }, {}],
    [
      'a guess that refuses repeats',
      {
        'boolean found = false;':
          'boolean found = false; if (new String(progress).indexOf(letter) >= 0) throw new IllegalStateException();',
      },
      {},
    ],
    [
      'a list that is used up',
      {
        [DRAW]: 'word = possibleWords[next++];',
        'private String word;': 'private String word; static int next;',
      },
      {},
    ],
    [
      'a count that main sets',
      {
        'wrongCount++;': '',
        'public String getWord': 'void set(int n) { wrongCount = n; } public String getWord',
      },
      {},
    ],
    [
      'a static count',
      { 'private int wrongCount': 'private static int wrongCount' },
      { 'word-fields': 'fail' },
    ],
    [
      'a loop that skips the last letter',
      { 'i < word.length()': 'i < word.length() - 1' },
      { reveal: 'fail' },
    ],
    [
      'a flag that a later letter resets',
      { 'found = true;\n            }': 'found = true; } else found = false;' },
      { 'hit-or-miss': 'fail' },
    ],
    [
      'a miss for every other letter',
      { 'found = true;\n            }': 'found = true; } else wrongCount++;' },
      { 'miss-count': 'fail' },
    ],
    [
      'a display with other blanks',
      { 'System.out.print(c);': "System.out.print(c == '-' ? '_' : c);" },
      { 'word-display': 'fail' },
    ],
    [
      'dashes that only display adds',
      { "Arrays.fill(progress, '-');": '', 'System.out.print(c);': "System.out.print(c == 0 ? '-' : c);" },
      { 'word-constructor': 'fail' },
    ],
    ['a count from 1', { 'wrongCount = 0': 'wrongCount = 1' }, { 'miss-count': 'fail' }],
    ['a dash too many', { 'new char[word.length()]': 'new char[word.length() + 1]' }, { blanks: 'fail' }],
    [
      'a display that shows the word',
      { 'System.out.print(c);': '', 'System.out.println();': 'System.out.println(word);' },
      { blanks: 'fail' },
    ],
    [
      'a draw beyond the list',
      { 'nextInt(possibleWords.length)': 'nextInt(possibleWords.length + 1)' },
      { runs: 'fail' },
    ],
    [
      'a guess that spins for ten seconds',
      {
        'return found;':
          'var cpu = java.lang.management.ManagementFactory.getThreadMXBean(); while (cpu.getCurrentThreadCpuTime() < 10000000000L); return found;',
      },
      { runs: 'fail' },
    ],
  ])('%s costs once at most', async (_, edits, lapses) => {
    expect(lapsesIn(await edited(edits))).toEqual(lapses);
  });

  test('advice costs nothing', async () => {
    const sources = sourcesOf('hangman', {
      "Arrays.fill(progress, '-');": 'progress = word.replaceAll(".", "-").toCharArray();',
    });
    sources['Hangman.java'] = sources['Hangman.java'].replaceAll('MAX_INCORRECT', 'LIVES');
    const evidence = await inspect('hangman', sources);
    expect(lapsesIn(evidence)).toEqual({});
    expect(evidence.advice).toEqual([
      expect.stringContaining('MAX_INCORRECT'),
      expect.stringContaining('Arrays.fill'),
    ]);
  });

  test('a list longer than one reply arrives whole, without draws', async () => {
    const hangman = await loadAssignment('hangman');
    const sources = sourcesOf('hangman', {
      [LIST]:
        'ALL; static final String[] ALL = new String[30000]; static { Arrays.fill(ALL, "caf\\u00e9s"); }',
    });
    const evidence = await inspect(
      { ...hangman, limits: { ...hangman.limits, outputKilobytes: 64 } },
      sources,
    );
    expect(lapsesIn(evidence)).toEqual({});
    expect(evidence.wordList).toEqual(Array(30_000).fill('cafés'));
    expect(evidence.drawnWords).toBeUndefined();
  });
});

describe.skipIf(lacks('javac'))('the portable way of waiting', () => {
  const inspect = useInspector('portable');

  test('outlasts a method that sleeps', async () => {
    const pause = 'try { Thread.sleep(700); } catch (InterruptedException e) {} System.out.println();';
    const evidence = await inspect('hangman', sourcesOf('hangman', { 'System.out.println();': pause }));
    expect(lapsesIn(evidence)).toEqual({});
    expect(evidence.behaviour.win?.status).toBe('pass');
  });
});
