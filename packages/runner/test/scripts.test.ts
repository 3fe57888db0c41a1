import { describe, expect, test } from 'vitest';
import { lacks } from './support/programs.ts';
import { BEST_LAUNCHER, type Files, useRunner } from './support/runner.ts';

const { build, start, program } = useRunner({ launcher: BEST_LAUNCHER });
const entryHints = ['hangman'];

test('a hand-in without source is a build failure', async () => {
  expect(await build({ 'report.pdf': '%PDF' })).toMatchObject({
    ok: false,
    problem: expect.stringMatching(/^No Java/),
  });
});

describe.skipIf(lacks('python3'))('Python', () => {
  const play = 'def play():\n  input("game")\n';

  test.each<[string, Files]>([
    ['a module', { 'hangman.py': play, 'start.py': 'from hangman import play\nplay()' }],
    [
      'a test',
      {
        'hangman.py': `${play}if __name__ == "__main__":\n  play()`,
        'test_it.py': 'import hangman\nprint(1)',
      },
    ],
    ['a broken old copy', { 'hangman.py': 'input("game")', 'hangman_old.py': 'input("old"' }],
    ['a helper script', { 'a_sorter.py': 'print(1)', 'z.py': 'input("game")' }],
    ['relative imports', { 'lab/main.py': 'from .rules import play\nplay()', 'lab/rules.py': play }],
    ['imports from the root', { 'lab/main.py': 'from lab.rules import play\nplay()', 'lab/rules.py': play }],
    ['a declared encoding', { 'a.py': Buffer.from('# coding: cp1252\ninput("\x94game"[1:])', 'latin1') }],
    [
      'Windows-1252 data',
      { 'a.py': 'input(open("w.txt").read()[:4])', 'w.txt': Buffer.from('game é', 'latin1') },
    ],
    ['a 9 MB string', { 'a.py': `words = "${'apple '.repeat(1_500_000)}"\ninput("game")` }],
    ['a web page beside it', { 'a.py': 'input("game")', 'docs/search.js': 'show(1);' }],
  ])('starts the game despite %s', async (_, files) => {
    expect((await start(files, { entryHints })).opening).toEqual({ text: 'game' });
  });

  test("the handout's prompts tell the game from another program", async () => {
    const files = { 'main.py': 'input("Number?")', 'lab4.py': 'input("Guess a letter")' };
    expect((await start(files, { prompts: ['Guess a letter: '] })).opening.text).toBe('Guess a letter');
  });

  test('each launch may write its own, fresh copy of the files', async () => {
    const scores = await program({
      'a.py': 'open("s.txt", "a").write("+")\nprint(open("s.txt").read())',
      's.txt': '0',
    });
    expect((await scores.start()).opening.text).toBe('0+\n');
    expect((await scores.start()).opening.text).toBe('0+\n');
  });

  test('a syntax error is a build failure that names the version', async () => {
    expect(await build({ 'src/a.py': 'import b\nb.go()', 'src/b.py': '\nprint "hi"' })).toMatchObject({
      problem: expect.stringMatching(/^The program has a syntax error for Python 3\.\d+/),
      output: expect.not.stringContaining('/tmp'),
      location: { file: 'src/b.py', line: 2, code: 'print "hi"' },
    });
  });

  test('so is a missing module', async () => {
    expect(await build({ 'a.py': 'import no_such_module' })).toMatchObject({
      problem: expect.stringContaining('neither handed in nor installed'),
      output: expect.stringContaining("No module named 'no_such_module'"),
    });
  });

  test("a crash inside a library names the student's line", async () => {
    const conversation = await start({
      'random.txt': '',
      'a.py': 'import random\ninput()\nrandom.choice([])',
    });
    expect((await conversation.type('')).ending).toMatchObject({
      summary: expect.stringMatching(/^IndexError/),
      location: { file: 'a.py', line: 3 },
    });
  });
});

describe('JavaScript', () => {
  const wait = 'process.stdin.resume();';

  test.each<[string, Files]>([
    [
      'import in a .js file',
      { 'a.js': `import { stdout } from 'node:process';\nstdout.write('game');\n${wait}` },
    ],
    [
      '.mjs',
      {
        'a.mjs': `import w from './w.cjs';\nprocess.stdout.write(w);\n${wait}`,
        'w.cjs': 'module.exports = "game";',
      },
    ],
    [
      'a JSON file',
      { 'src/a.cjs': `process.stdout.write(require('../w.json'));\n${wait}`, 'w.json': '"game"' },
    ],
  ])('starts the game with %s', async (_, files) => {
    expect((await start(files)).opening).toEqual({ text: 'game' });
  });

  test.each(['a.js', 'a.mjs'])('a syntax error in %s is a build failure', async (path) => {
    expect(await build({ [path]: 'go();\nlet let = ;' })).toMatchObject({
      problem: `The program has a syntax error for Node.js ${process.versions.node}.`,
      output: expect.stringMatching(/^a\.m?js:2/),
      location: { file: path, line: 2 },
    });
  });

  test.each([
    ['a.js', 'require("no-such-package");'],
    ['a.mjs', 'import "no-such-package";'],
  ])('a missing package in %s is a build failure', async (path, text) => {
    expect(await build({ [path]: text })).toMatchObject({
      problem: expect.stringContaining('neither handed in'),
    });
  });

  test.each(['my game/a.js', 'my game/a.mjs'])('a crash in %s names its line', async (path) => {
    expect((await start({ [path]: 'go();\nfunction go() { null.x; }' })).opening.ending).toMatchObject({
      kind: 'crash',
      summary: expect.stringMatching(/^TypeError/),
      location: { file: path, line: 2 },
    });
  });
});
