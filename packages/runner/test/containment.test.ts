import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { IS_LINUX, IS_ROOT } from '../src/launch/platform.ts';
import { processesNaming } from './support/processes.ts';
import { lacks } from './support/programs.ts';
import { lacksSandbox, useRunner } from './support/runner.ts';

const folder = mkdtempSync(join(tmpdir(), 'gamemark-test-'));
const answers = join(folder, 'answers.txt');
writeFileSync(answers, 'SECRET');
afterAll(() => rmSync(folder, { recursive: true }));

for (const launcher of ['bubblewrap', 'user'] as const) {
  const isUnavailable = launcher === 'user' ? !IS_LINUX || !IS_ROOT : lacksSandbox;

  describe.skipIf(isUnavailable || lacks('python3', 'gcc'))(launcher, () => {
    const { start, build } = useRunner({ launcher });
    const run = async (source: string) => (await start({ 'a.py': source })).opening.text;
    // The sandbox hides even what any user may read.
    const shareAsAllowed = () => chmodSync(folder, launcher === 'bubblewrap' ? 0o755 : 0o700);

    test("hides the instructor's files, also behind a link and from the compiler", async () => {
      shareAsAllowed();
      expect(await run(`import os\nos.symlink("${answers}", "link")\nprint(open("link").read())`)).toMatch(
        /FileNotFoundError|PermissionError/,
      );
      expect(await build({ 'a.c': `#include "${answers}"\nint main() {}` })).toMatchObject({
        output: expect.stringMatching(/No such file|Permission denied/),
      });
    });

    test("hides the instructor's environment", async () => {
      vi.stubEnv('GAMEMARK_TEST_TOKEN', 'SECRET');
      expect(await run('import os\nprint(os.environ.get("GAMEMARK_TEST_TOKEN"), os.getuid() > 0)')).toBe(
        'None True\n',
      );
    });

    test("hides a neighbour's files", async () => {
      const name = randomUUID();
      const neighbour = await start({
        'a.py': 'import os\nprint(os.path.realpath("/proc/self/cwd")[1:])\ninput()',
        [name]: '',
      });
      const path = `/${neighbour.opening.text.trim()}/${name}`;
      expect(await run(`import os\nprint(os.path.exists("${path}"))`)).toBe('False\n');
    });

    test('leaves no process or file behind', async () => {
      const name = `gamemark-test-${randomUUID()}`;
      const conversation = await start({
        'a.py': `import os, sys
open("/tmp/${name}", "w").close()
if os.fork() == 0:
  os.setsid()
  if os.fork() == 0: os.execv(sys.executable, [sys.executable, "-c", "import time; time.sleep(30)", "${name}"])
  os._exit(0)
input()`,
      });
      await expect.poll(() => processesNaming(name), { timeout: 20_000 }).toHaveLength(1);
      await conversation.stop();
      await expect.poll(() => processesNaming(name), { timeout: 20_000 }).toEqual([]);
      expect(existsSync(`/tmp/${name}`)).toBe(false);
    });

    test('has no network', async () => {
      const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
      await once(server, 'listening');
      const { port } = server.address() as AddressInfo;
      const output = await run(`import socket\nsocket.create_connection(("127.0.0.1", ${port}))`);
      server.close();
      expect(output).toContain(launcher === 'user' ? 'PermissionError' : 'ConnectionRefusedError');
    });

    if (launcher === 'user') return;

    test('can write only to its own limited disk', async () => {
      const places = ['/', '/dev', '/dev/shm', '/usr/lib', '/submission', '/tmp', '.'];
      const output = await run(
        `import os\nprint(*[p for p in ${JSON.stringify(places)} if os.access(p, os.W_OK)])`,
      );
      expect(output).toBe('/tmp .\n');
      expect(readdirSync(folder)).toEqual(['answers.txt']);
    });
  });
}
