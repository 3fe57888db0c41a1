import { once } from 'node:events';
import { chmodSync, copyFileSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { productPath } from '@gamemark/games';
import { execa } from 'execa';
import { describe, expect, it } from 'vitest';
import { lacks } from '../../../../packages/runner/test/support/programs.ts';
import { scoreFindings } from '../../src/marking/score/score.ts';
import { gradescopeResults } from '../../src/publish/text/gradescope-results.ts';
import { GAME, LAB, scratch, WRONG_GAME, writeFiles } from './support.ts';

/** Lays the bundle out as Gradescope does, open to every user, and runs it. */
async function autograde(source: (root: string) => string) {
  const cwd = scratch();
  writeFiles(cwd, { 'submission/game.py': source(cwd), 'results/stdout': '' });
  await execa(
    process.execPath,
    [productPath('bin/gamemark.js'), 'bundle', 'gradescope', LAB.name, '--out', 'a.zip'],
    { cwd },
  );
  await execa('unzip', ['-q', 'a.zip', '-d', 'source'], { cwd });
  await execa('bash', ['-n', 'source/setup.sh'], { cwd });
  copyFileSync(join(cwd, 'source/run_autograder'), join(cwd, 'run_autograder'));
  chmodSync(cwd, 0o755);
  chmodSync(join(cwd, 'results'), 0o777);
  await execa('./run_autograder', { cwd });
  return { results: JSON.parse(readFileSync(join(cwd, 'results/results.json'), 'utf8')) };
}

// Only root can run a program as another user.
describe.skipIf(process.getuid?.() !== 0 || lacks('python3', 'unzip', 'setpriv'))('run_autograder', () => {
  it('gives full marks to a right program that can reach neither the grader nor the results', async () => {
    const { results } = await autograde(
      (root) => `import os
assert os.getuid() != 0 and os.access("${root}/run_autograder", os.R_OK)
assert not os.access("${root}/source/gamemark/assignment.yaml", os.R_OK)
assert not os.access("${root}/results", os.W_OK)
${GAME}`,
    );
    expect(results).toMatchObject({ score: 100, output_format: 'text', extra_data: { status: 'graded' } });
  });

  it('lets nothing reach the network', async () => {
    let connections = 0;
    const server = createServer((socket) => {
      connections++;
      socket.destroy();
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const { results } = await autograde(
      () => `import socket
try: socket.create_connection(("127.0.0.1", ${server.address().port}), 1)
except OSError: pass
${GAME}`,
    ).finally(() => server.close());
    expect([results.score, connections]).toEqual([100, 0]);
  });

  it('shows a wrong program its fault', async () => {
    const { results } = await autograde(() => WRONG_GAME);
    expect(results.score).toBe(97);
    expect(results.tests.filter(({ status }: { status: string }) => status === 'failed')).toMatchObject([
      { score: 0, max_score: 3, output: expect.stringContaining('You guesed it!'), output_format: 'text' },
    ]);
  });
});

it('scales a score to the full points, and gives none for another language', () => {
  const verdicts = {
    reveal: { status: 'not-applicable', message: '' },
    runs: { status: 'pass', message: '' },
  } as const;
  const result = scoreFindings(
    'a',
    { language: 'python', verdicts, holds: [], notes: [], isTransient: false },
    LAB,
  );
  expect(gradescopeResults(result, LAB).score).toBe(10);
  expect(gradescopeResults(result, { ...LAB, languages: ['java'] })).toMatchObject({
    score: 0,
    output: expect.stringContaining('asks for Java'),
  });
});
