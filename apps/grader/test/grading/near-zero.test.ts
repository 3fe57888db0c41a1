import { expect, test } from 'vitest';
import { folderWith } from '../../../../packages/assignments/test/support.ts';
import { gamemark } from '../authoring/support.ts';

async function check(assignment, source) {
  const folder = folderWith({ 'lab.yaml': assignment, 'program/main.js': source });
  const { stdout } = await gamemark(['check', 'lab.yaml', 'program', '--format', 'json'], { cwd: folder });
  return JSON.parse(stdout);
}

const DOUBLING = `dialogues:\n${[1, 2, 3].map((n) => `  - { id: d${n}, text: "[[${n}]]\\n${2 * n}\\n" }`).join('\n')}`;
const answering = (code) => `const n = Number(require('fs').readFileSync(0, 'utf8')); ${code}`;

test.each([
  ['a game', 'extends: hangman-team-v1'],
  ['dialogues', DOUBLING],
])('a crash at the start of %s is held', async (_, assignment) => {
  expect(await check(assignment, 'main;')).toMatchObject({
    status: 'review',
    reasons: [expect.stringContaining('half of the points')],
  });
});

test('a crash that costs less than half is final', async () => {
  const result = await check(DOUBLING, answering('if (n === 1) main; console.log(2 * n);'));
  expect(result).toMatchObject({ status: 'graded', score: 20 });
});

test('wrong answers are final', async () => {
  expect(await check(DOUBLING, answering('console.log(0);'))).toMatchObject({ status: 'graded', score: 0 });
});
