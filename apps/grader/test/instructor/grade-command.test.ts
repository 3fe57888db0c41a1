import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { productPath } from '@gamemark/games';
import { execa } from 'execa';
import { describe, expect, it, vi } from 'vitest';
import { lacks } from '../../../../packages/runner/test/support/programs.ts';
import { GAME, scratch, WRONG_GAME, zip } from './support.ts';

const BIN = productPath('bin/gamemark.js');
const GRADE = [BIN, 'grade', 'hangman-team-v1', 'class', '--out', 'out'];
const CLASS = Object.fromEntries([1, 2, 3].map((number) => [`class/s-${number}/game.py`, GAME]));

const grade = (cwd: string, ...more: string[]) =>
  execa(process.execPath, [...GRADE, ...more], { cwd, reject: false });
const saved = (root: string) =>
  existsSync(join(root, 'out/.gamemark/students'))
    ? readdirSync(join(root, 'out/.gamemark/students')).length
    : 0;
const scores = (root: string) =>
  JSON.parse(readFileSync(join(root, 'out/results.json'), 'utf8')).submissions.map(
    ({ score }: { score: number }) => score,
  );

async function midway(root: string) {
  const run = grade(root, '--jobs', '1', '--fresh');
  await vi.waitUntil(() => saved(root) > 0, { timeout: 120_000, interval: 5 });
  return { run };
}

describe.skipIf(lacks('python3', 'bwrap'))('gamemark grade', () => {
  it('goes from a Canvas download to a gradebook', async () => {
    const root = scratch({
      'class/one_1_91_lab.zip': await zip({ 'lab/game.py': GAME }),
      'class/two_2_92_game-1.py': WRONG_GAME,
      'book.csv': 'Student,ID,Section,Lab (5)\n    Points Possible,,,10\nOne,1,A,\nTwo,2,A,\n',
    });
    expect(await grade(root, '--gradebook', 'book.csv', '--column', 'lab')).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining('wording-win'),
    });
    expect(readFileSync(join(root, 'out/gradebook-import.csv'), 'utf8')).toContain(
      'One,1,A,10\nTwo,2,A,9.7\n',
    );
  });

  it.each([
    ['SIGINT', 130],
    ['SIGKILL', undefined],
  ] as const)('resumes after %s, even with --fresh', async (signal, exitCode) => {
    const root = scratch(CLASS);
    const { run } = await midway(root);
    run.kill(signal);
    expect((await run).exitCode).toBe(exitCode);
    const finished = saved(root);
    expect(existsSync(join(root, 'out/results.json'))).toBe(false);
    expect((await grade(root, '--jobs', '1', '--fresh')).stderr).toContain(
      `Reused the saved findings for ${finished} `,
    );
    expect(scores(root)).toEqual([100, 100, 100]);
  });

  it('lets one run at a time write to a folder', async () => {
    const root = scratch(CLASS);
    const { run } = await midway(root);
    run.kill('SIGSTOP');
    const second = await grade(root).finally(() => run.kill('SIGKILL'));
    await run;
    expect(second).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(`Another run (process ${run.pid}@`),
    });
  });

  it('leaves whole files when there is no room, and resumes', async () => {
    const root = scratch({ 'class/s-1/game.py': GAME, 'ta.csv': 'id,override\ns-1,50' });
    await grade(root);
    const report = readFileSync(join(root, 'out/report.html'));
    // A limit on file size cuts a write short, just as a full disk does.
    const cramped = await execa(
      'prlimit',
      [`--fsize=${report.length - 100}`, process.execPath, ...GRADE, '--adjust', 'ta.csv'],
      { cwd: root, reject: false },
    );
    expect(cramped).toMatchObject({ exitCode: 3, stderr: expect.stringContaining('no room left') });
    expect(readFileSync(join(root, 'out/report.html'))).toEqual(report);
    expect((await grade(root, '--adjust', 'ta.csv')).stderr).toContain('Reused the saved findings for 1 ');
    expect([scores(root), readdirSync(join(root, 'out')).filter((name) => name.includes('yours'))]).toEqual([
      [50],
      [],
    ]);
  });
});

it('refuses to grade without the sandbox, and names both ways on', async () => {
  const root = scratch(CLASS);
  const run = await execa(process.execPath, GRADE, { cwd: root, env: { PATH: root }, reject: false });
  expect(run).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(/bubblewrap.*--no-sandbox/s) });
  expect(existsSync(join(root, 'out'))).toBe(false);
});
