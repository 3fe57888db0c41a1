import { describe, expect, test } from 'vitest';
import { lacks } from './support/programs.ts';
import { BEST_LAUNCHER, useRunner } from './support/runner.ts';

describe.skipIf(process.platform !== 'linux' || lacks('script'))('a program that needs a terminal', () => {
  const { start } = useRunner({ launcher: BEST_LAUNCHER });

  test.skipIf(lacks('javac'))('System.console()', async () => {
    const conversation = await start({
      'A.java': `class A { public static void main(String[] a) {
        while (true) System.out.println("Got " + System.console().readLine("Word? "));
      } }`,
    });
    expect(conversation.opening.text).toBe('Word? ');
    for (let turn = 0; turn < 200; turn++)
      expect((await conversation.type(`${turn}`)).text).toBe(`Got ${turn}\nWord? `);
  });

  test.skipIf(lacks('python3'))('getpass, and a crash', async () => {
    const conversation = await start({
      'a.py': 'from getpass import getpass\nprint(1 / int(getpass("Key: ")))',
    });
    expect(conversation.opening.text).toBe('Key: ');
    expect((await conversation.type('0')).ending).toMatchObject({
      kind: 'crash',
      location: { file: 'a.py', line: 2 },
    });
  });

  test('single keys come without Enter', async () => {
    const conversation = await start({
      'a.js': `process.stdin.setRawMode(true).on('data', (key) => console.log(JSON.stringify(String(key)) + '\\nKey?'));`,
    });
    expect((await conversation.type('a')).text).toBe('"a"\nKey?\n');
  });

  test("a line editor's echo is left out", async () => {
    const conversation = await start({
      'a.js': `process.stdout.clearLine(0);
require('readline').createInterface({ input: process.stdin, output: process.stdout })
  .on('line', (line) => console.log(line.length + ' letters. Word?'));`,
    });
    expect((await conversation.type('abc')).text).toBe('3 letters. Word?\n');
  });
});
