import { productPath } from '@gamemark/games';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { lacks } from '../../../../packages/runner/test/support/programs.ts';
import { readCases, writeCase } from '../../../../scripts/cases.ts';
import { scratch } from '../instructor/support.ts';

const BIN = productPath('bin', 'gamemark.js');
const gamemark = (args: string[], options = {}) =>
  execa(process.execPath, [BIN, ...args], { reject: false, ...options });

function folderOf(wanted: string, edit = (text: string) => text) {
  const { files } = readCases().find(({ assignment, name }) => `${assignment}/${name}` === wanted);
  const folder = scratch();
  writeCase(
    { files: files.map(({ path, bytes }) => ({ path, bytes: Buffer.from(edit(String(bytes))) })) },
    folder,
  );
  return folder;
}

describe.skipIf(lacks('javac', 'python3', 'gcc'))('the command in the feedback', () => {
  test.each(['mastermind/good-reuses-guess-peg', 'mastermind/good-counts-every-pair'])(
    'shows the same wrong answer of %s',
    async (name) => {
      const cwd = folderOf(name);
      const checked = await gamemark(['check', 'mastermind', '--seed', '5', '--format', 'json'], { cwd });
      const { message, evidence } = JSON.parse(checked.stdout).checks.find(({ id }) => id === 'good-count');
      expect(evidence.command).toBe(`gamemark run mastermind --seed 5 --launch ${evidence.launch.number}`);
      expect(evidence.launch.game).toBe(1);
      const input = `${evidence.transcript[0].text}\n${message.match(/secret was ([\d ]+)/)[1]}\nn\n`;
      const { stdout, exitCode } = await gamemark(evidence.command.split(' ').slice(1), { cwd, input });
      expect(stdout).toContain(evidence.transcript.find(({ note }) => note).text);
      expect(stdout).toContain('You guessed it.');
      expect(exitCode).toBe(0);
    },
  );

  test('brings back a crash that only one draw causes', async () => {
    const cwd = folderOf('hangman-team-v2/index-runs-past-the-list');
    const [command] = (await gamemark(['check', 'hangman-team-v2'], { cwd })).stdout.match(/gamemark run .*/);
    const { stderr, exitCode } = await gamemark(command.split(' ').slice(1), { cwd, input: '' });
    expect(stderr).toContain('The program crashed');
    expect(exitCode).toBe(1);
  });

  test('is left out, with a note, for a source of chance that cannot be seeded', async () => {
    const edit = (text) =>
      text
        .replace('import random', 'import random\nrandom.seed(open("/proc/sys/kernel/random/uuid").read())')
        .replace('You guessed it.', 'You guesed it.');
    const cwd = folderOf('mastermind/correct-python', edit);
    const result = JSON.parse((await gamemark(['check', 'mastermind', '--format', 'json'], { cwd })).stdout);
    expect(result).toMatchObject({ status: 'graded', repeatable: false });
    expect(result.notes[0]).toContain('cannot seed');
    const failed = result.checks.filter(({ status }) => status === 'fail');
    expect(failed.map(({ id, evidence }) => [id, evidence.launch, evidence.command])).toEqual([
      ['wording-win', undefined, undefined],
    ]);
  });
});

test.each([
  ['--launch', '0', '--launch must be a whole number, 1 or more'],
  ['--seed', '1.5', '--seed must be a whole number'],
])('run refuses %s %s', async (flag, value, message) => {
  const { stderr, exitCode } = await gamemark(['run', 'mastermind', flag, value]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
});
