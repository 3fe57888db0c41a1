// Grades a class of our own right and wrong Mastermind programs, in whichever languages this machine has.

import { spawnSync } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { REPORT, readCases, writeCase } from './cases.ts';

const CLASS = join('demo', 'class');
const MARKS = join('demo', 'marks');
const STUDENTS = [
  'correct-java',
  'correct-python',
  'correct-c',
  'correct-cpp',
  'correct-javascript',
  'good-reuses-guess-peg',
  'good-counts-every-pair',
  'intro-misspelt',
  'plays-on-after-win',
  'same-secret-on-replay',
  'second-game-starts-at-guess-2',
  'yes-ends-the-program',
];
const TOOLS_BY_EXTENSION = {
  '.java': ['javac'],
  '.py': ['python3', 'python'],
  '.c': ['gcc'],
  '.cpp': ['g++'],
};

const lacking = Object.entries(TOOLS_BY_EXTENSION)
  .filter(([, tools]) => !tools.some((tool) => spawnSync(tool, ['--version']).status === 0))
  .map(([extension]) => extension);
const cases = readCases().filter(
  ({ assignment, name, files }) =>
    assignment === 'mastermind' &&
    STUDENTS.includes(name) &&
    !files.some(({ path }) => lacking.some((extension) => path.endsWith(extension))),
);
await rm(CLASS, { recursive: true, force: true });
for (const { name, files } of cases) writeCase({ files: [...files, REPORT] }, join(CLASS, name));

const args = ['grade', 'mastermind', CLASS, '--out', MARKS, '--any-language', '--no-sandbox'];
console.error(`gamemark ${args.join(' ')}\n`);
process.exitCode =
  spawnSync(process.execPath, ['bin/gamemark.js', ...args], { stdio: 'inherit' }).status ?? 3;
