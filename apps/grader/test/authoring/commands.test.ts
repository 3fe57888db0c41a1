import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { productPath } from '@gamemark/games';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { example, folderWith } from '../../../../packages/assignments/test/support.ts';
import { lacks } from '../../../../packages/runner/test/support/programs.ts';
import { gamemark } from './support.ts';

const GREETER = `process.stdout.write('What is your name? ');
require('readline').createInterface({ input: process.stdin }).once('line', (name) => {
  console.log(name ? \`Hello, \${name}!\` : '[[no name]]');
  process.exit(name ? 0 : 4);
});`;

test('an author starts, records and validates an assignment', async () => {
  const cwd = folderWith({ 'solution/greet.js': GREETER });
  const file = join(cwd, 'assignment.yaml');
  expect((await gamemark(['init', '--from', 'dialogues'], { cwd })).exitCode).toBe(0);
  await gamemark(['record', '.', '--name', 'Nobody', '--hidden', '--points', '5'], { cwd, input: '\n' });
  expect(readFileSync(join(cwd, 'dialogues', 'nobody.txt'), 'utf8')).toBe(
    'What is your name? [[]]\n[\\[no name]]\n',
  );
  const recorded = readFileSync(file, 'utf8');
  expect(recorded).toContain('# Each dialogue is a text file');
  expect(recorded).toContain('- { file: dialogues/nobody.txt, points: 5, exitCode: 4, hidden: true }');
  expect(await gamemark(['validate', '.'], { cwd })).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('full marks: 15/15'),
  });

  expect((await gamemark(['init'], { cwd })).exitCode).toBe(2);
  expect((await gamemark(['record', '.', '--name', 'nobody'], { cwd, input: 'x\n' })).exitCode).toBe(2);
  expect(readFileSync(file, 'utf8')).toBe(recorded);

  writeFileSync(join(cwd, 'solution', 'greet.js'), GREETER.replace(': 4', ': 5'));
  expect(await gamemark(['validate', '.'], { cwd })).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('exit code 5, and it should be 4'),
  });
});

test.each([
  [
    'mastermind',
    '0 4 2 2 0',
    'You got 2 good.',
    'You got 1 good.',
    'the secret 0 4 2 2 0 gives 0 perfect and 2 good',
  ],
  ['mastermind', '0 4 2 2 0', 'You guessed it.', 'You guessed it!', 'should say: You guessed it.'],
  ['hangman', 'melody', '-e----', '--e---', 'the word "melody" gives _e____'],
])('validate finds a slip in a sample of %s', async (name, secret, right, wrong, note) => {
  const cwd = folderWith({
    'assignment.yaml': `extends: ${name}\nsamples: [{ file: sample.txt, secret: ${secret} }]`,
    'sample.txt': readFileSync(productPath('fixtures', 'assignments', name, 'sample.txt'), 'utf8').replace(
      right,
      wrong,
    ),
  });
  expect(await gamemark(['validate', '.'], { cwd })).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining(note),
  });
});

describe.skipIf(lacks('python3'))('sample', () => {
  const run = (folder: string, COLUMNS: string) =>
    gamemark(['sample', example('temperature'), example('temperature', folder)], { env: { COLUMNS } });

  test('sets the dialogues side by side, marks the difference, and shows no hidden one', async () => {
    const { stdout, exitCode } = await run('wrong', '100');
    expect(stdout).toMatch(/That is 212 degrees Fahrenheit\. +│✗ That is 132\.0/);
    expect(stdout).not.toContain('17.25');
    expect(exitCode).toBe(1);
  });

  test('stacks them on a narrow terminal', async () => {
    const { stdout, exitCode } = await run('right', '50');
    expect(stdout).toContain('\nYour program\n  Degrees Celsius:\n  > 100\n');
    expect(exitCode).toBe(0);
  });
});

describe.skipIf(lacks('python3', 'unzip', 'bash'))('a student bundle', () => {
  test('holds nothing hidden, and gives the same verdicts in the project and in its workflow', async () => {
    const cwd = folderWith({ 'convert.py': readFileSync(example('temperature', 'wrong', 'convert.py')) });
    const zip = join(folderWith({}), 'student.zip');
    await gamemark(['bundle', 'student', example('temperature'), '--out', zip]);
    const { stdout: contents } = await execa('unzip', ['-p', zip]);
    expect(contents).toContain('[[36.6]]');
    expect(contents).not.toMatch(/\[\[-17\.25|negative\.txt|celsius \* 9/);

    await execa('unzip', ['-q', zip], { cwd });
    expect(existsSync(join(cwd, 'temperature-checker', 'gamemark.cmd'))).toBe(true);
    const theirs = await execa('sh', ['temperature-checker/gamemark.sh', 'check', '--format', 'json'], {
      cwd,
      reject: false,
    });
    const ours = await gamemark([
      'check',
      example('temperature'),
      example('temperature', 'wrong'),
      '--format',
      'json',
    ]);
    const { checks } = JSON.parse(
      ours.stdout.replace(/gamemark run .* --launch/g, 'sh temperature-checker/gamemark.sh run --launch'),
    );
    expect(checks.at(-1).id).toBe('hidden-1');
    expect(JSON.parse(theirs.stdout).checks).toEqual(checks.slice(0, -1));
    expect(theirs.exitCode).toBe(1);
    const launch = (...args: string[]) =>
      execa('sh', ['temperature-checker/gamemark.sh', ...args], { cwd, reject: false });
    expect((await launch('--help')).stdout).toContain('sh temperature-checker/gamemark.sh check');
    expect((await execa('sh', ['-c', checks[1].evidence.command], { cwd, input: '100\n' })).stdout).toMatch(
      /100\n.*\d/,
    );
    expect((await launch('--only', 'build')).stdout).toContain('✓ The program builds');

    const workflow = parse(readFileSync(productPath('docs', 'examples', 'check.yml'), 'utf8'));
    const env = { GITHUB_STEP_SUMMARY: join(folderWith({}), 'summary.md') };
    const step = await execa('bash', ['-eo', 'pipefail', '-c', workflow.jobs.check.steps.at(-1).run], {
      cwd,
      env,
      reject: false,
    });
    expect(readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8')).toContain('20/80');
    expect(step.exitCode).toBe(1);
  });
});
