import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { productPath } from '@gamemark/games';
import { expect, it } from 'vitest';
import { lacks } from '../../../../packages/runner/test/support/programs.ts';
import { gamemark } from '../authoring/support.ts';
import { scratch } from './support.ts';

// fixtures/released/format-1 holds an assignment, a download, and the output folder that release 0.1.0 made of them.
it.skipIf(lacks('python3', 'bwrap'))('an output folder of format 1 keeps every adjustment', async () => {
  const cwd = scratch();
  cpSync(productPath('fixtures/released/format-1'), cwd, { recursive: true });
  const read = (path) => readFileSync(join(cwd, 'marks', path), 'utf8');
  const grades = () =>
    JSON.parse(read('results.json')).submissions.map(
      ({ id, status, score, handIn, excused, late, manual, adjustments = [] }) => ({
        ...{ id, status, score, handIn, excused, late, manual },
        adjustments: adjustments.map(({ text }) => text),
      }),
    );
  const [before, rows] = [grades(), read('adjustments.csv').trim().split('\n')];
  expect(before.map(({ score }) => score)).toEqual([0, 0, 25.5, 22, 0, 16, 14]);

  for (const flags of [['--adjust', 'ta.csv'], []]) {
    const { exitCode, stdout, stderr } = await gamemark(
      ['grade', 'lab', 'download', '--out', 'marks', ...flags],
      { cwd },
    );
    expect(exitCode, stderr).toBe(0);
    expect(grades()).toEqual(before);
    expect(stdout).toMatch(/earlier hand-in[\s\S]*105.*override 15/);
    expect(stderr).not.toContain('in the way');
  }
  expect(
    read('adjustments.csv')
      .trim()
      .split('\n')
      .map((row) => row.replace(/,[^,]*$/, '')),
  ).toEqual(rows);
});
