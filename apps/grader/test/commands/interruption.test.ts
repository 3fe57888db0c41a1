import { randomUUID } from 'node:crypto';
import { chmodSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { productPath } from '@gamemark/games';
import { IS_LINUX } from '@gamemark/runner';
import { execaNode } from 'execa';
import { describe, expect, onTestFinished, test } from 'vitest';
import { processesNaming } from '../../../../packages/runner/test/support/processes.ts';

const GAMEMARK = productPath('bin', 'gamemark.js');
const PATIENCE = { timeout: 60_000 };

/** Starts `check` on a program that sleeps, with a temporary folder of its own. */
async function interrupt(signal: NodeJS.Signals) {
  const folder = mkdtempSync(join(tmpdir(), 'gamemark-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  chmodSync(folder, 0o755);
  const name = `${randomUUID()}.js`;
  const game = join(folder, name);
  writeFileSync(game, `process.title = 'sleeping-${name}';\nsetTimeout(() => {}, 90_000);`);
  const env = { TMPDIR: folder };
  const run = execaNode(GAMEMARK, ['check', 'mastermind', game], { env, reject: false });
  await expect.poll(() => processesNaming(`sleeping-${name}`), PATIENCE).toHaveLength(1);
  run.kill(signal);
  await run;
  await expect.poll(() => processesNaming(name), PATIENCE).toEqual([]);
  return { env, leftovers: () => readdirSync(folder).filter((entry) => entry !== name) };
}

describe.skipIf(!IS_LINUX)('an interrupted run', () => {
  test('leaves nothing behind after Ctrl-C', async () => {
    expect((await interrupt('SIGINT')).leftovers()).toEqual([]);
  });

  test('leaves no process after kill -9, and the next run sweeps up its files', async () => {
    const { env, leftovers } = await interrupt('SIGKILL');
    expect(leftovers()).toHaveLength(1);
    const { stdout } = await execaNode(GAMEMARK, ['doctor'], { env });
    expect(stdout).toContain(`✓ JavaScript  ${process.versions.node}`);
    expect(leftovers()).toEqual([]);
  });
});
