import { type ConsoleGame, seededRandom } from '@gamemark/engine';
import { expect, test } from 'vitest';
import { builtInNames, loadAssignment } from '../../assignments/src/index.ts';
import { example } from '../../assignments/test/support.ts';
import { type Assignment, gameOf } from '../src/table.ts';
import { programOf } from './support/in-memory.ts';

async function compared(
  name: string,
  start: (spec: Assignment) => ConsoleGame,
  rewrite?: (text: string) => string,
) {
  const assignment = await loadAssignment(name);
  const [sample] = assignment.samples;
  if (assignment.game === 'dialogues' || !sample) throw new Error('Not a game.');
  const { compareWithSample } = await gameOf(assignment).loadSample();
  const pairs = await compareWithSample(
    assignment,
    sample,
    programOf(() => start(assignment), rewrite),
    [],
  );
  const cells = pairs.flatMap(({ yours }) => yours ?? []);
  return {
    marks: cells.flatMap(({ marks, lines }) =>
      marks.map(({ line, note }) => `${lines[line ?? -1] ?? ''} | ${note}`),
    ),
    asides: cells.flatMap(({ aside }) => aside ?? []),
  };
}

const withSecret = (secret: string) => (spec: Assignment) => {
  const parsed = gameOf(spec).reference.parseSecret(spec, secret);
  if (parsed.problem !== undefined) throw new Error(parsed.problem);
  return parsed.start();
};

test.each([
  ...builtInNames(),
  ...['code-breaker', 'colour-pegs', 'two-tones', 'snowman'].map((name) => example(name)),
])('another secret is no difference in %s', async (name) => {
  for (let seed = 0; seed < 12; seed++) {
    expect(
      (await compared(name, (spec) => gameOf(spec).reference.start(spec, seededRandom(seed)))).marks,
    ).toEqual([]);
  }
});

test.each([
  ['mastermind', '2 2 2 2 2', 'over sooner'],
  ['mastermind', '5 5 0 1 3', 'goes on'],
  ['hangman-team-v2', 'up', 'over sooner'],
  ['hangman-team-v1', 'zebra', 'goes on'],
])('in %s, the secret %s only means that the game is %s', async (name, secret, aside) => {
  expect(await compared(name, withSecret(secret))).toEqual({
    marks: [],
    asides: [expect.stringContaining(aside)],
  });
});

test.each([
  ['mastermind', '0 4 2 2 0', 'On guess 2:', 'On Guess 2:', /^On Guess 2: \| should say: On guess 2:$/],
  ['mastermind', '0 4 2 2 0', 'On guess 2:', 'On guess 3:', /^On guess 3: \| should be guess 2/],
  [
    'mastermind',
    '1 2 3 4 5',
    '1:\nYou got 1 perfect.\nYou got 0',
    '1:\nYou got 1 perfect.\nYou got 4',
    /^You got 4 good\. \| No secret could/,
  ],
  ['hangman', 'melody', 'Correct!\n', '', /\| missing: Correct!$/],
  ['hangman', 'melody', 'used 2', 'used 3', /^You have used 3 .*\| should be 2 used/],
])('in %s with %s, %j printed as %j is marked', async (name, secret, right, wrong, mark) => {
  const { marks } = await compared(name, withSecret(secret), (text) => text.replace(right, wrong));
  expect(marks).toEqual([expect.stringMatching(mark)]);
});
