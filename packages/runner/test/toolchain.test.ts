import { copyFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import which from 'which';
import { findToolchain, type ToolchainSpec } from '../src/build/toolchain.ts';
import { IS_LINUX, IS_ROOT, NOBODY } from '../src/launch/platform.ts';
import { Scratch } from '../src/launch/scratch.ts';
import { openRunner } from '../src/runner.ts';
import { lacks } from './support/programs.ts';
import { requestFor } from './support/runner.ts';

afterEach(() => vi.unstubAllEnvs());

test('a missing compiler is our error, with the command that installs it', async () => {
  const runner = await openRunner({ launcher: 'none' });
  onTestFinished(() => runner.close());
  vi.stubEnv('PATH', '');
  vi.stubEnv('JAVA_HOME', '');
  const request = requestFor({ 'A.java': 'class A {}' });
  await expect(runner.build(request)).rejects.toThrow(
    /^A Java Development Kit.* is not installed\. Install it with: \w+/,
  );
  expect(await runner.fingerprint(request.files)).toContain('Java missing');
});

test.skipIf(lacks('javac'))('a runtime that cannot start is our error, not a verdict', async () => {
  const runner = await openRunner({ launcher: 'none' });
  onTestFinished(() => runner.close());
  const files = { 'A.java': 'class A { public static void main(String[] a) {} }' };
  const built = await runner.build(requestFor(files, { limits: { memoryMegabytes: 1 } }));
  await expect(built.ok && built.program?.start()).rejects.toThrow('The program could not be started');
});

test.skipIf(!IS_LINUX || !IS_ROOT)(
  "a toolchain in root's private folder is brought within reach",
  async () => {
    const home = mkdtempSync(join(realpathSync(tmpdir()), 'gamemark-test-'));
    const scratch = new Scratch();
    onTestFinished(() => rmSync(home, { recursive: true }));
    onTestFinished(() => scratch.close());
    const hidden = join(home, 'bin', 'echo');
    mkdirSync(join(home, 'bin'));
    copyFileSync(which.sync('echo'), hidden);
    const spec: ToolchainSpec = {
      title: 'echo',
      candidates: () => [hidden],
      inspect: async (path) => ({ path, version: '1.0', reads: [join(home, 'bin')] }),
      install: { linux: '', darwin: '', win32: '' },
    };
    const { path } = await findToolchain(spec, scratch);
    expect((await execa(path, ['hello'], { uid: NOBODY, cwd: '/' })).stdout).toBe('hello');
  },
);
