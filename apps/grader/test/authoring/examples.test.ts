import { readdirSync } from 'node:fs';
import { loadAssignment } from '@gamemark/assignments';
import { seededRandom } from '@gamemark/engine';
import { gameOf } from '@gamemark/games';
import { consoleProgram } from '@gamemark/runner/program';
import { describe, expect, test } from 'vitest';
import { example, load } from '../../../../packages/assignments/test/support.ts';
import { lapsesOf, refereeHangmanInMemory } from '../../../../packages/games/test/support/in-memory.ts';
import { lacks } from '../../../../packages/runner/test/support/programs.ts';
import { BEST_LAUNCHER, useRunner } from '../../../../packages/runner/test/support/runner.ts';
import { checkHandIn } from '../../src/commands/check-hand-in.ts';
import { play } from '../../src/grading/job/play.ts';

const EXAMPLES = [
  { name: 'bulls-and-cows', needs: 'gcc', faults: ['good-count'] },
  { name: 'code-breaker', needs: 'python3', faults: ['guess-limit'] },
  { name: 'colour-pegs', needs: 'javac', faults: ['good-count', 'pegs-method'] },
  { name: 'dice-menu', needs: 'gcc', faults: ['unknown-choice'] },
  { name: 'password-guess', needs: 'g++', faults: ['wording-miss'] },
  { name: 'snowman', needs: 'python3', faults: ['non-letter'] },
  { name: 'temperature', needs: 'python3', faults: ['boiling', 'body', 'hidden-1'] },
  { name: 'two-tones', needs: 'node', faults: ['random-secret'] },
];

const { runner } = useRunner({ launcher: BEST_LAUNCHER });

test('every example is listed here', () => {
  expect(EXAMPLES.map(({ name }) => name)).toEqual(readdirSync(example('.')).sort());
});

for (const { name, needs, faults } of EXAMPLES) {
  describe.skipIf(lacks(needs))(name, () => {
    test.each([
      ['right', []],
      ['wrong', faults],
    ])('the %s submission fails %j', async (folder, ids) => {
      const { result } = await checkHandIn(
        await loadAssignment(example(name)),
        { path: example(name, folder) },
        await runner(),
      );
      const lapses = result.checks.filter(({ status }) => status !== 'pass' && status !== 'not-applicable');
      expect(lapses.map(({ id, status }) => [id, status])).toEqual(ids.map((id) => [id, 'fail']));
      expect(result.status).toBe('graded');
    });
  });
}

test.each([
  'lines: { feedback: "({perfect}, {good})", next: "Guess #{turn}: ", turn: null, win: "Yes, {secret}." }',
  'lines: { feedback: "{guess} | {symbols}", turn: null, win: "Yes, {secret}." }',
  'lines: { feedback: "{symbols}", turn: null, intro: "> ", next: "> " }\nstrictness: words',
  'lines: { feedback: "Row {turn}:\\n{symbols}" }\nnotation: { history: oldest-first }',
])('a game that follows %j passes', async (yaml) => {
  const rules = 'rules: { holes: 4, colors: 4, repeats: false, guessLimit: 8 }';
  const assignment = await load(`extends: mastermind\n${rules}\n${yaml}`);
  if (assignment.game !== 'mastermind') throw new Error('Not a game.');
  const program = consoleProgram((launch) =>
    gameOf(assignment).reference.start(assignment, seededRandom(launch)),
  );
  expect(lapsesOf(await play({ assignment, files: [], isFinal: false, seed: 1 }, program))).toEqual({});
});

test('a board that spells a one-word line does not say it', async () => {
  const assignment = await load('extends: hangman\nlines: { hit: Yes!, miss: No! }');
  if (assignment.game !== 'hangman') throw new Error('Not Hangman.');
  expect(lapsesOf(await refereeHangmanInMemory(assignment, 1, ['notes', 'piano', 'yeast', 'snout']))).toEqual(
    {},
  );
});
