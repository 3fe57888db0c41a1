import { readdirSync } from 'node:fs';
import { productPath, rubricOf } from '@gamemark/games';
import { describe, expect, test } from 'vitest';
import { builtInNames } from '../src/built-ins.ts';
import { formatAssignment, publicPartOf } from '../src/format.ts';
import { loadAssignment } from '../src/load.ts';
import { starterFiles } from '../src/starter.ts';
import { folderWith, load } from './support.ts';

const EXAMPLES = readdirSync(productPath('fixtures', 'examples')).map((name) =>
  productPath('fixtures', 'examples', name),
);
const pointsOf = async (yaml: string) =>
  Object.fromEntries(rubricOf(await load(yaml)).map(({ id, points }) => [id, points]));

test.each(builtInNames())('%s is worth 100 points', async (name) => {
  expect(rubricOf(await loadAssignment(name)).reduce((sum, { points }) => sum + points, 0)).toBe(100);
});

test.each([...builtInNames(), ...EXAMPLES])(
  '%s loads the same from one file that holds it all',
  async (name) => {
    const assignment = await loadAssignment(name);
    expect(await load(formatAssignment(assignment))).toEqual(assignment);
  },
);

describe('extends', () => {
  test('changes nothing but the name by itself', async () => {
    expect(await load('extend: hangman')).toEqual({
      ...(await loadAssignment('hangman')),
      name: 'lab',
      title: 'lab',
    });
  });

  test('follows paths from the file that names them', async () => {
    const files = {
      'base/assignment.yaml': 'dialogues: [texts\\hi.txt]\nlimits: { cpuSeconds: 1 }',
      'base/texts/hi.txt': 'Hi\n',
    };
    expect(await load('extends: base\nlimits: { processes: 9 }', files)).toMatchObject({
      dialogues: [{ id: 'hi', text: 'Hi\n' }],
      limits: { cpuSeconds: 1, processes: 9, wallSeconds: 8 },
    });
  });

  test('gives new text none of the old line, and null removes a line', async () => {
    const assignment = await load(
      'extends: hangman\nlines:\n  counter: "{left} left"\n  win: Yes\n  hit: { stated: no }\n  welcome: null\n  progress: {board}',
    );
    expect(assignment).toMatchObject({
      lines: {
        counter: { text: '{left} left', also: [] },
        win: { text: 'Yes', stated: true },
        hit: { text: 'Correct!', stated: false },
        progress: { text: '{board}' },
      },
    });
    expect(assignment).not.toHaveProperty('lines.welcome');
  });

  test('closes a rule that it sets', async () => {
    expect(await load('extends: mastermind\nrules: { colors: 6 }')).toHaveProperty('rules.colorRange', null);
    expect(await load('extends: mastermind\nrules: { holes: 4 }')).toHaveProperty(
      'rules.colorRange',
      [5, 10],
    );
    expect(await load('extends: hangman\nrules: { nonLetter: refused }')).toHaveProperty('open', [
      'repeatedGuess',
    ]);
  });

  test('drops the points of checks that go, and gives points to those that come', async () => {
    const points = await pointsOf(
      'extends: hangman-team-v2\nreplay: false\nrules: { wordGuess: free }\npoints: { win: 1, lose: null }',
    );
    expect(points).toMatchObject({ 'word-guess': 5, win: 1, lose: 0, reveal: 18 });
    expect(points).not.toHaveProperty('replay');
  });

  test('stops marking a line that can no longer be printed', async () => {
    expect(await pointsOf('extends: mastermind\nreplay: no')).not.toHaveProperty('wording-again');
    expect(await pointsOf('extends: hangman-team-v2\nrules: { nonLetter: miss }')).not.toHaveProperty(
      'wording-not-letter',
    );
  });

  test('asks for no classes without Java, and takes a plain list of files', async () => {
    const assignment = await load('extends: mastermind\nlanguages: Python, C++\nfiles: [README.md]');
    const items = rubricOf(assignment).filter(({ group }) => group === 'structure' || group === 'hand-in');
    expect(assignment.languages).toEqual(['python', 'cpp']);
    expect(items).toEqual([
      { id: 'file-readme-md', group: 'hand-in', title: 'The hand-in includes README.md', points: 2 },
    ]);
  });

  test('keeps a sample that is still true', async () => {
    expect((await load('extends: mastermind\nrules: { colors: 8 }')).samples).toEqual(
      (await loadAssignment('mastermind')).samples,
    );
  });

  test('makes a sample of its own once the play changes', async () => {
    expect((await load('extends: mastermind\nlines: { win: Bravo! }')).samples[0]?.text).toContain('Bravo!');
  });
});

test('a code keeps its leading zero', async () => {
  const { samples } = await load('extends: mastermind\nsamples:\n  - { text: Hello, secret: 04220 }');
  expect(samples[0]?.secret).toBe('04220');
});

test('the public part has nothing of a hidden dialogue, not even its name', async () => {
  const yaml = 'dialogues:\n  - shown.txt\n  - { file: zebra.txt, id: zebra, title: Zebra, hidden: yes }';
  const assignment = await load(yaml, { 'shown.txt': 'Hi', 'zebra.txt': 'zebra' });
  expect(JSON.stringify(rubricOf(assignment))).not.toMatch(/zebra/i);
  expect(formatAssignment(publicPartOf(assignment))).not.toMatch(/zebra|hidden-1/i);
});

describe('text from Windows or a word processor', () => {
  const yaml = `title: "Lab - one"
dialogues:
  - { file: hi.txt, title: "Says hi, twice" }
  - file: 'hi.txt'
    id: again
    title: 'It isn''t: "rude"'
`;
  const dialogue = `What's your name? [[Student One]]\n"Hello" - {{...}} {{-1 +- 2}}\n`;
  const typeset = (text: string) =>
    text
      .replace(/"(.*?)"/g, '“$1”')
      .replace(/(?<=\w)''?(?=\w)/g, '’')
      .replace(/'(.*)'/g, '‘$1’')
      .replaceAll(' - ', ' – ')
      .replaceAll('...', '…')
      .replaceAll(' ', '\u00a0');
  const forms: Record<string, (text: string) => string | Uint8Array> = {
    'a byte order mark and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
    'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    'curly quotes, dashes and non-breaking spaces': typeset,
  };
  test.each(Object.entries(forms))('%s change nothing', async (_, save) => {
    expect(await load(save(yaml), { 'hi.txt': save(dialogue) })).toEqual(
      await load(yaml, { 'hi.txt': dialogue }),
    );
  });

  test('curly quotes inside straight ones stay part of the text', async () => {
    expect(await load('extends: hangman\nlines:\n  win: "Yes, “{word}”, well done"')).toHaveProperty(
      'lines.win.text',
      'Yes, "{word}", well done',
    );
  });
});

test.each([...builtInNames(), 'dialogues'])(
  'the starter from %s loads, with its comments removed too',
  async (from) => {
    const files = await starterFiles(from);
    const { game } = await loadAssignment(folderWith(files));
    const yaml = files['assignment.yaml'] ?? '';
    expect(
      await load(game === 'dialogues' ? yaml : yaml.replace(/(?<=\n)# /g, ''), {
        'dialogues/example.txt': 'Hi',
      }),
    ).toMatchObject({ game, title: 'My assignment' });
  },
);
