import { InputError } from '@gamemark/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadAssignment } from '../src/load.ts';
import { load } from './support.ts';

const H = 'extends: hangman\n';
const M = 'extends: mastermind\n';

test.each([
  [
    'extends: hangmen',
    '1: There is no built-in assignment, file or folder "hangmen". Did you mean "hangman"?',
  ],
  ['title: x\nextnds: hangman', '2: Unknown key "extnds". Did you mean "extends"?'],
  ['extends: .', '1: Extending "." leads back to this file.'],
  ['', '1: Expected settings such as'],
  [`${H}format: 2`, '2: This file is in format 2, and this Gamemark reads format 1.'],
  [`${H}rules:\n  miss_limit: 3`, '3: Unknown key "miss_limit" under "rules". Did you mean "missLimit"?'],
  [`${H}missLimit: 3`, '2: Unknown key "missLimit". It belongs under "rules".'],
  [`${H}lines:\n  wellcome: null`, '3: Unknown key "wellcome" under "lines". Did you mean "welcome"?'],
  [`${H}strictnes:`, '2: Unknown key "strictnes". Did you mean "strictness"?'],
  [
    `${H}java:\n  requirements:\n    word-clas: null`,
    '4: Unknown key "word-clas" under "java.requirements". Did you mean "word-class"?',
  ],
  [`${H}rules:\n  missLimit: six`, '3: "rules.missLimit" must be a number, not "six".'],
  [`${H}rules:\n  missLimit: 0`, '3: "rules.missLimit" must be at least 1, not 0.'],
  [`${H}languages:\n  - java\n  - pyton`, '4: "languages" cannot be "pyton". Did you mean "python"?'],
  [`${H}lines:\n  miss: "{leter} is out"`, '3: The "miss" line cannot hold {leter}. Did you mean "letter"?'],
  [`${H}lines:\n  miss: {letter} is out`, /:3: .*put it in "double quotes"/],
  [`${H}lines:\n  prompt: Your guess: `, /:3: .*put it in "double quotes"/],
  [`${H}lines:\n  prompt: Guess #1`, /:3: YAML takes "#1" for a comment/],
  [`${H}lines:\n  repeated: Again?`, '3: The "repeated" line needs "repeatedGuess: refused" under "rules".'],
  [`${H}format: "1"`, '2: "format" is a number, so write "1" without quotes.'],
  [`${H}title: a\ntitle: b`, '3: This key is given twice.'],
  [`${H}points:\n  revael: 3`, '3: This assignment has no check "revael". Did you mean "reveal"?'],
  [`${H}manual:\n  win: { title: Style, points: 1 }`, '3: Two items have the id "win".'],
  [`${H}words:\n  - cat\n  - Paris`, '4: "Paris" cannot be a secret.'],
  [`${M}rules:\n  holes: 8\n  colors: 6`, '3: 8 holes and 6 colours make 1,679,616 codes'],
  [`${M}rules: { colors: 4, repeats: false }`, '2: Without repeats, 5 holes need at least 5 colours, not 4.'],
  [`${M}lines:\n  good: null`, '2: The lines must show {symbols}, or {perfect} with'],
  [`${M}lines:\n  next: "{left} left"`, '3: {left} needs a limit.'],
  [`${M}samples:\n  - { text: x, secret: 1 2 }`, '3: The rules do not allow "1 2" as a secret.'],
  ['dialogues:\n  - gone.txt', /:2: There is no file .*gone\.txt/],
  ['dialogues: []', '1: There is no dialogue yet.'],
])('%j is explained', async (yaml, message) => {
  const loading = load(yaml);
  await expect(loading).rejects.toThrow(InputError);
  await expect(loading).rejects.toThrow(typeof message === 'string' ? `assignment.yaml:${message}` : message);
});

test.each([
  ['Hi\nIt is {{nmber}}', 'hi.txt:2: Unknown placeholder {{nmber}}.'],
  ['Hi\nName? [[x]] Hello', 'hi.txt:2: Typed input must end its line'],
  ['Name? [[x]', 'hi.txt:1: Typed input must end its line'],
  [Buffer.from('Hi\n\x93there\x94', 'latin1'), 'hi.txt:2: This is not UTF-8 text.'],
  ['x'.repeat(1_100_000), 'hi.txt is over 1 MB'],
])('a mistake in dialogue %# names its line', async (text, message) => {
  await expect(load('dialogues: [hi.txt]', { 'hi.txt': text })).rejects.toThrow(message);
});

test('a mistake in an extended file is named there', async () => {
  await expect(load('extends: base.yaml', { 'base.yaml': `${H}titel: x` })).rejects.toThrow(
    'base.yaml:2: Unknown key',
  );
});

test('a mistyped name gets a suggestion', async () => {
  await expect(loadAssignment('Mastermnd')).rejects.toThrow('Did you mean "mastermind"?');
});

test('no value under any key is our own failure', async () => {
  const keys =
    'game rules lines notation points files samples dialogues replay java open words text file win manual languages'.split(
      ' ',
    );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(null, true, 0, 4, -1, '', 'x', '{word}'),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom(...keys), tie('value'), { maxKeys: 2 }),
    ),
  }));
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(H, M), fc.constantFrom(...keys), value, async (base, key, written) => {
      await load(`${base}${key}: ${JSON.stringify(written)}`).catch((error) =>
        expect(error).toBeInstanceOf(InputError),
      );
    }),
    { seed: 1, numRuns: 150 },
  );
});
