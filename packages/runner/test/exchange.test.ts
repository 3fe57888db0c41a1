import { describe, expect, test } from 'vitest';
import { ECHO_PROGRAMS, ECHO_PROMPT } from '../src/echo-programs.ts';
import { lacks } from './support/programs.ts';
import { BEST_LAUNCHER, LIMITS, useRunner } from './support/runner.ts';

const NEEDS = { java: 'javac', python: 'python3', c: 'gcc', cpp: 'g++', javascript: 'node' };

describe.each(['kernel', 'portable'] as const)('%s waiting', (waiting) => {
  const { start, program, runner } = useRunner({ launcher: BEST_LAUNCHER, waiting });

  for (const [language, { path, text }] of Object.entries(ECHO_PROGRAMS))
    test.skipIf(lacks(NEEDS[language as keyof typeof NEEDS]))(
      `${language}: 300 replies stay in step`,
      async () => {
        const conversation = await start({ [path]: text }, { prompts: [ECHO_PROMPT] });
        expect(conversation.opening).toEqual({ text: 'Word? ' });
        for (let turn = 0; turn < 300; turn++)
          expect(await conversation.type(`w${turn}`)).toEqual({ text: `Got w${turn}.\nWord? ` });
        expect(await conversation.closeInput('brief')).toEqual({
          text: '',
          ending: { kind: 'exit', code: 0 },
        });
      },
    );

  describe.skipIf(lacks('python3'))('Python', () => {
    test('a pause is not the end of a reply', async () => {
      const conversation = await start({
        'a.py':
          'import time\nprint("Loading")\ntime.sleep(1)\ninput("Go? ")\ntime.sleep(0.5)\ninput("Again? ")',
      });
      expect(conversation.opening.text).toBe('Loading\nGo? ');
      expect((await conversation.type('y')).text).toBe('Again? ');
    });

    test('a prompt that also comes in mid-reply does not end it', async () => {
      const conversation = await start({
        'a.py': 'while True:\n  word = input("--\\nboard\\n--\\n")\n  sum(range(100000))\n  print(word)',
      });
      for (let turn = 0; turn < 30; turn++)
        expect((await conversation.type(`${turn}`)).text).toBe(`${turn}\n--\nboard\n--\n`);
    });

    test('a program that asks without a word gets empty replies', async () => {
      const conversation = await start({ 'a.py': 'a = input()\nb = input()\nprint(a + b)\nexit(3)' });
      expect(conversation.opening).toEqual({ text: '' });
      expect(await conversation.type('x')).toEqual({ text: '' });
      const last = await conversation.type('y');
      expect(last).toEqual({ text: 'xy\n', ending: { kind: 'exit', code: 3 } });
      expect(await conversation.type('z')).toEqual({ text: '', ending: last.ending });
    });

    test('a loop at the end of input is stopped without an ending', async () => {
      const conversation = await start({
        'a.py': 'for _ in range(10**6):\n  try: input("Guess? ")\n  except EOFError: print("Bad guess")',
      });
      const reply = await conversation.closeInput('brief');
      expect(reply.ending).toBeUndefined();
      expect(reply.text).toMatch(/^Bad guess\nGuess\? /);
      expect(reply.text.length).toBeLessThan(5000);
    });

    test('a line longer than a pipe holds arrives whole', async () => {
      const conversation = await start({ 'a.py': 'while True: print(len(input("? ")))' });
      expect((await conversation.type('é'.repeat(200_000))).text).toBe('200000\n? ');
    });

    test('conversations at once keep their own replies', async () => {
      const echo = () => program({ 'echo.py': ECHO_PROGRAMS.python.text }, { prompts: [ECHO_PROMPT] });
      await Promise.all(
        [1, 2, 3, 4].map(async (id) => {
          const conversation = await (await echo()).start();
          for (let turn = 0; turn < 100; turn++)
            expect((await conversation.type(`${id}-${turn}`)).text).toBe(`Got ${id}-${turn}.\nWord? `);
        }),
      );
    });
  });

  test('a Node program may read /dev/stdin', async () => {
    const conversation = await start({
      'a.js': `const fs = require('fs'), input = fs.openSync('/dev/stdin', 'r'), bytes = Buffer.alloc(99);
for (;;) { console.log('Word?'); console.log(bytes.toString('utf8', 0, fs.readSync(input, bytes)).trim()); }`,
    });
    expect((await conversation.type('hi')).text).toBe('hi\nWord?\n');
  });

  test('a Node program that reads synchronously loses none of a long output', async () => {
    const conversation = await start({
      'a.js': `console.log('x'.repeat(500_000) + '?');
require('fs').readSync(process.stdin.fd, Buffer.alloc(9));
console.log('Bye');`,
    });
    expect(conversation.opening.text).toHaveLength(500_002);
    expect(await conversation.type('')).toEqual({ text: 'Bye\n', ending: { kind: 'exit', code: 0 } });
  });

  test('a Node program may pause, or read a file, with its input open', async () => {
    const conversation = await start({
      'words.txt': 'apple',
      'a.mjs': `import { createInterface } from 'node:readline/promises';
import { readFile } from 'node:fs/promises';
const lines = createInterface({ input: process.stdin, output: process.stdout });
await lines.question('Name? ');
console.log('Thinking');
await new Promise((done) => setTimeout(done, 700));
for (;;) await lines.question((await readFile('words.txt')) + '? ');`,
    });
    expect((await conversation.type('x')).text).toBe('Thinking\napple? ');
    for (let turn = 0; turn < 50; turn++) expect((await conversation.type('x')).text).toBe('apple? ');
  });

  test('a Node program may keep a timer running', async () => {
    const conversation = await start(
      { 'a.js': `setInterval(() => {}, 200);\n${ECHO_PROGRAMS.javascript.text}` },
      { prompts: [ECHO_PROMPT], limits: { wallSeconds: 2 } },
    );
    for (let turn = 0; turn < 50; turn++)
      expect(await conversation.type('a')).toEqual({ text: 'Got a.\nWord? ' });
  });

  test.skipIf(lacks('sh', 'cat'))('a command may be a pipeline', async () => {
    const command = `cat | while printf 'Word? '; read word; do expr "$word" + 1; done | cat`;
    const typed = (await runner()).command(command, '.', { limits: LIMITS, prompts: [ECHO_PROMPT] });
    const conversation = await typed.start();
    for (let turn = 0; turn < 50; turn++)
      expect((await conversation.type(`${turn}`)).text).toBe(`${turn + 1}\nWord? `);
    expect((await conversation.closeInput('full')).ending).toEqual({ kind: 'exit', code: 0 });
  });
});
