import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { productPath } from '@gamemark/games';
import { execa } from 'execa';
import { describe, expect, onTestFinished, test, vi } from 'vitest';

const BIN = productPath('bin', 'gamemark.js');
const RIGHT = readFileSync(
  productPath('fixtures', 'submissions', 'mastermind', 'correct-javascript', 'mastermind.js'),
  'utf8',
);
const MISSPELT = RIGHT.replace('You guessed it.', 'You guesed it.');

function gamemark(args: string[], options: { cwd?: string; env?: Record<string, string> } = {}) {
  return execa(process.execPath, [BIN, ...args], { reject: false, ...options });
}

function folderWith(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'gamemark-check-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

describe('check', () => {
  test('passes a right program in this folder, and notes that its language would be held', async () => {
    const { stdout, exitCode } = await gamemark(['check', 'mastermind'], {
      cwd: folderWith({ 'game.js': RIGHT }),
    });
    expect(stdout).toContain('Score: 70/70');
    expect(stdout).toContain('This program is in JavaScript, but the assignment asks for Java.');
    expect(exitCode).toBe(0);
  });

  test('fails a misspelt file, without colour in a pipe', async () => {
    const { stdout, exitCode } = await gamemark([
      'check',
      'mastermind',
      join(folderWith({ 'game.js': MISSPELT }), 'game.js'),
    ]);
    expect(stdout).toMatch(/Fix this first\n✗ Says "You guessed it\."/);
    expect(stdout).toContain('You wrote: You guesed it.');
    expect(stdout).not.toContain('\u001b');
    expect(exitCode).toBe(1);
  });

  test('--cmd runs in the current folder, and --only answers for one check', async () => {
    const cwd = folderWith({ 'game.js': MISSPELT });
    const args = ['check', 'mastermind', '--cmd', 'node game.js', '--only', 'good-count', '--format', 'json'];
    const { stdout, exitCode } = await gamemark(args, { cwd });
    expect(JSON.parse(stdout)).toMatchObject({
      schema: 1,
      score: 15,
      maxScore: 15,
      checks: [{ id: 'good-count', status: 'pass' }],
    });
    expect(exitCode).toBe(0);
  });

  test('a failed build points to its line, also when a check that it blocks is asked for', async () => {
    const folder = folderWith({ 'game.js': 'let turn = 0;\nlet = = 1;\n' });
    const { stdout, exitCode } = await gamemark(['check', 'mastermind', folder, '--only', 'win']);
    expect(stdout).toContain('Look at game.js:2\n      2 | let = = 1;');
    expect(exitCode).toBe(1);
  });

  test('without a sandbox it says so and goes on; a missing compiler is our failure', async () => {
    const folder = folderWith({ 'game.c': 'int main(void) { return 0; }' });
    const { stdout, stderr, exitCode } = await gamemark(['check', 'mastermind', folder], {
      env: { PATH: folder },
    });
    expect(stderr).toContain('your program runs without one');
    expect(stdout).toContain('There is no score.');
    expect(exitCode).toBe(3);
  });

  test('--watch checks again on a save, but not when the program writes a file', async () => {
    const logging = `require('fs').appendFileSync('scores.txt', '1');\n`;
    const cwd = folderWith({ 'game.js': logging + MISSPELT });
    const watching = gamemark(['check', 'mastermind', '--cmd', 'node game.js', '--watch'], { cwd });
    onTestFinished(() => void watching.kill());
    let output = '';
    watching.stdout.on('data', (chunk) => {
      output += chunk;
    });
    const scores = () => output.match(/(?<=Score: )\d+/g) ?? [];
    const patiently = { timeout: 120_000 };
    await vi.waitFor(() => expect(scores()).toHaveLength(2), patiently);
    const log = readFileSync(join(cwd, 'scores.txt'), 'utf8');
    await new Promise((resolve) => setTimeout(resolve, 1500));
    expect(readFileSync(join(cwd, 'scores.txt'), 'utf8')).toBe(log);
    writeFileSync(join(cwd, 'game.js'), RIGHT);
    await vi.waitFor(() => expect(scores()).toHaveLength(3), patiently);
    expect(scores(), output).toEqual(['69', '69', '70']);
  });
});

test.each([
  [['chek'], 'Did you mean check?'],
  [['check', 'mastermnd'], 'Did you mean "mastermind"?'],
  [['check', 'mastermind', '--only', 'good-cont'], 'Did you mean "good-count"?'],
  [['check', 'mastermind', '--only'], 'Not enough arguments following: only'],
  [['check', 'mastermind', '--seed', 'soon'], '--seed must be a whole number'],
  [['check', 'mastermind', '--cmd', 'nosuchprogram'], 'The command "nosuchprogram" could not be run.'],
  [['check', 'hangman', '--cmd', 'cd . && ./nosuchprogram'], 'could not be run.'],
  [['sample', 'mastermind', '--cmd', 'nosuchprogram'], 'The command "nosuchprogram" could not be run.'],
  [['sample', 'mastermind', '--cmd', ' '], '--cmd needs a command'],
  [['check', 'docs'], 'Name the assignment first'],
  [['check', 'bin/gamemark.js'], 'does not read as an assignment file. Name the assignment first'],
  [['check', 'hangman', '--cmd', 'node', 'bin/gamemark.js'], 'in quotes: --cmd "node bin/gamemark.js"'],
  [['play', 'hangman'], 'type "gamemark-play"'],
  [['check'], 'Something is missing.\nUsage: gamemark check <assignment> [path]'],
  [['grade', 'mastermind'], 'Usage: gamemark grade <assignment> <downloads..>'],
  [['check', 'mastermind', '--format', 'pdf'], 'Choices: "text", "json"'],
  [['check', 'mastermind', 'no-such-folder'], 'There is no file or folder at no-such-folder.'],
  [['check', 'mastermind', 'no-such-folder', '--watch'], 'There is no file or folder at no-such-folder.'],
])('%j is wrong usage', async (args, message) => {
  const { stdout, stderr, exitCode } = await gamemark(args, { cwd: productPath() });
  expect(stderr).toContain(message);
  expect({ stdout, exitCode }).toEqual({ stdout: '', exitCode: 2 });
});

describe('list', () => {
  test('shows the assignments, and with a name its rubric', async () => {
    expect((await gamemark(['list'])).stdout).toMatch(/^mastermind +100 +Java /m);
    const { stdout } = await gamemark(['list', 'Mastermind']);
    expect(stdout).toMatch(/^Logic +60$/m);
    expect(stdout).toMatch(/^ {2}good-count +15 +Good pegs are counted correctly$/m);
  });

  test('a closed pipe is no crash', async () => {
    const listing = gamemark(['list']);
    listing.stdout.destroy();
    expect(await listing).toMatchObject({ stderr: '', exitCode: 0 });
  });
});
