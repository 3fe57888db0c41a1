import { rubricOf } from '@gamemark/games';
import { expect, test } from 'vitest';
import { formatAssignment } from '../src/format.ts';
import { inheritedRules } from '../src/inherited-rules.ts';
import { loadAssignment } from '../src/load.ts';
import { folderWith, load } from './support.ts';

const idsOf = async (yaml) => rubricOf(await load(yaml)).map(({ id }) => id);
const totalOf = async (yaml) => rubricOf(await load(yaml)).reduce((sum, { points }) => sum + points, 0);

test('a removed check goes with its points, and one without points stays', async () => {
  expect(await idsOf('extends: hangman\nremove: [random-word, wording-hit]')).not.toContain('random-word');
  expect(await totalOf('extends: hangman\nremove: random-word')).toBe(93);
  expect(await idsOf('extends: hangman\npoints: { random-word: null }')).toContain('random-word');
});

test('a misspelt removal is a mistake', () =>
  expect(load('extends: hangman\nremove: [random-wrd]')).rejects.toThrow(
    /no check "random-wrd".*random-word/,
  ));

test.each([
  ['rules: { ignoresCase: true }', 'letter-case', undefined],
  ['rules: { longerLine: refused }', 'longer-line', 'first-character'],
  ['rules: { word: fixed }', 'win', 'random-word'],
  ['questions: [{ ask: "Word? ", answer: "{word}" }]', 'win', 'word-list'],
  ['replay: automatic', 'replay', 'wording-again'],
  ['lines: { goodbye: "You won {wins} games." }', 'tally', undefined],
  ['lines: { goodbye: Bye. }', 'wording-goodbye', 'tally'],
  ['points: { hides-secret: 3 }', 'hides-secret', 'welcome'],
])('%s brings the check %s, and not %s', async (setting, present, absent) => {
  const yaml = `extends: hangman\n${setting}`;
  const ids = await idsOf(yaml);
  expect(ids).toContain(present);
  expect(ids).not.toContain(absent);
  // A bundle holds the assignment as one file.
  expect(await idsOf(formatAssignment(await load(yaml)))).toEqual(ids);
});

test('the rules that a file inherits are named, and not those that it sets or leaves open', async () => {
  const folder = folderWith({ 'assignment.yaml': 'extends: hangman-team-v2\nrules: { missLimit: 6 }' });
  expect(await inheritedRules(folder, await loadAssignment(folder))).toEqual([
    'rules.nonLetter: refused',
    'rules.figure: grows',
    'replay: {yes: y, no: n}',
  ]);
});
