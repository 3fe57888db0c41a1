import { describe, expect, test } from 'vitest';
import { IS_LINUX, IS_ROOT } from '../src/launch/platform.ts';
import { lacks } from './support/programs.ts';
import { lacksSandbox, useRunner } from './support/runner.ts';

const UNAVAILABLE = { bubblewrap: lacksSandbox, user: !IS_ROOT, none: false };

// Each program stops by itself, well short of doing harm.
const SMALL = {
  cpu: { cpuSeconds: 0.5 },
  wall: { wallSeconds: 1 },
  memory: { memoryMegabytes: 64 },
  processes: { processes: 24 },
  output: { outputKilobytes: 64 },
  disk: { diskMegabytes: 2 },
};
const OFFENDERS: [keyof typeof SMALL, string, string][] = [
  ['cpu', 'computing', 'while time.process_time() < 20: pass'],
  ['wall', 'sleeping', 'time.sleep(20)'],
  ['memory', 'one huge block', 'x = b"x" * 400_000_000'],
  ['memory', 'several processes', 'os.fork(); os.fork(); x = b"x" * 30_000_000; time.sleep(20)'],
  ['processes', 'forking', 'for _ in range(60):\n  if os.fork() == 0: time.sleep(20); os._exit(0)'],
  ['output', 'printing', 'for _ in range(100_000): print("x" * 99)'],
  ['disk', 'one big file', 'open("big", "w").write("x" * 9_000_000)'],
  ['disk', 'empty files', 'for n in range(2000): open(str(n), "w").close()'],
];

for (const launcher of ['bubblewrap', 'user', 'none'] as const)
  describe.skipIf(!IS_LINUX || UNAVAILABLE[launcher] || lacks('python3'))(`limits under ${launcher}`, () => {
    const { start } = useRunner({ launcher });

    test.concurrent.each(OFFENDERS)('%s: %s', async (limit, _, code) => {
      const source = `import os, time\ninput()\nprint("so far")\n${code}\ninput()`;
      const conversation = await start({ 'a.py': source }, { limits: SMALL[limit] });
      const { text, ending } = await conversation.type('go');
      expect(ending).toMatchObject({ kind: 'limit', limit });
      expect(text).toMatch(/^so far\n/);
      expect(text.length).toBeLessThan(5000);
    });
  });

describe.skipIf(!IS_LINUX)('limits', () => {
  const { start } = useRunner({ launcher: lacksSandbox ? 'none' : 'bubblewrap' });

  test.skipIf(lacks('python3'))('honest replies do not add up to the CPU limit', async () => {
    const source =
      'import time\nwhile True:\n  input()\n  t = time.process_time()\n  while time.process_time() < t + 0.005: pass';
    const conversation = await start({ 'a.py': source }, { limits: SMALL.cpu });
    for (let turn = 0; turn < 200; turn++) expect(await conversation.type('')).toEqual({ text: '' });
  });

  test.skipIf(lacks('python3'))('a program may print its own word list', async () => {
    const words = 'apple\n'.repeat(500_000);
    const conversation = await start({
      'a.py': 'print(open("w.txt").read().split())\ninput()',
      'w.txt': words,
    });
    expect(conversation.opening.ending).toBeUndefined();
    expect(conversation.opening.text.length).toBeGreaterThan(words.length);
  });

  test.skipIf(lacks('javac'))("Java's heap", async () => {
    const source = 'class A { public static void main(String[] a) { Object x = new long[40][1 << 20]; } }';
    expect(
      (await start({ 'A.java': source }, { limits: { memoryMegabytes: 128 } })).opening.ending,
    ).toMatchObject({ limit: 'memory' });
  });

  test("Node's heap", async () => {
    const source = 'const all = [];\nfor (let n = 0; n < 400; n++) all.push(Array(1 << 17).fill(n));';
    expect(
      (await start({ 'a.js': source }, { limits: { memoryMegabytes: 128 } })).opening.ending,
    ).toMatchObject({ limit: 'memory' });
  });
});
