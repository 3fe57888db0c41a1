import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { load } from '../../../../packages/assignments/test/support.ts';
import { lacks } from '../../../../packages/runner/test/support/programs.ts';
import { BEST_LAUNCHER, useRunner } from '../../../../packages/runner/test/support/runner.ts';
import { runJob } from '../../src/grading/job/run-job.ts';
import { readHandIn } from '../../src/intake/files/read-hand-in.ts';
import { scoreFindings } from '../../src/marking/score/score.ts';
import { gamemark } from '../authoring/support.ts';
import { GAME, LAB, scratch, WRONG_GAME, writeFiles, zip } from '../instructor/support.ts';

const { runner } = useRunner({ launcher: BEST_LAUNCHER });
const DOUBLING = 'dialogues: [{ id: twice, text: "n: [[4]]\\nTwice is 8\\n" }]\n';
const python = (factor = 2) => `print("Twice is", ${factor} * int(input("n: ")))\n`;
const java = (body, imports = '') =>
  `${imports}\npublic class A { public static void main(String[] a) { ${body} } }`;
const JAVA_DOUBLING =
  'System.out.print("n: "); System.out.println("Twice is " + 2 * new java.util.Scanner(System.in).nextInt());';
const C_DOUBLING = 'int n; printf("n: "); scanf("%d", &n); printf("Twice is %d\\n", 2 * n);';
const jsDoubling = (factor) =>
  `console.log('n: '); process.stdin.once('data', (n) => { console.log('Twice is', ${factor} * n); process.exit(); });`;
/** Like the prompt-sync package, it ends a line only on a carriage return that comes alone. */
const LINE_EDITOR = `const fs = require('fs');
module.exports = (prompt) => {
  const [terminal, keys] = [fs.openSync('/dev/tty', 'rs'), Buffer.alloc(3)];
  process.stdin.setRawMode(true);
  for (let line = ''; ; ) {
    process.stdout.write('\\r' + prompt + line);
    const typed = keys.toString('utf8', 0, fs.readSync(terminal, keys));
    if (typed === '\\r') return console.log(), line;
    line += typed;
  }
};`;
const latin1 = (text) => Buffer.from(text, 'latin1');

async function grade(files, settings = DOUBLING, chosenFile = undefined) {
  const assignment = typeof settings === 'string' ? await load(settings) : settings;
  const handIn = await readHandIn(scratch(files));
  const findings = await runJob({ ...handIn, assignment, seed: 1 }, await runner());
  return { ...scoreFindings('s', findings, assignment, { chosenFile }), isTransient: findings.isTransient };
}

const heldFor = (cause) => ({
  status: 'review',
  reasons: expect.arrayContaining([expect.stringMatching(cause)]),
});
const FULL = { status: 'graded', score: 10 };

describe.skipIf(lacks('python3', 'javac', 'gcc', 'g++'))('what was graded', () => {
  describe('of several programs', () => {
    it.each([
      ['game.py', 'game_final.py'],
      ['v1/game.py', 'v2/game.py'],
      ['game.py', 'game (1).py'],
    ])('%s and %s are both played, and held until one is chosen', async (older, newer) => {
      const files = { [older]: WRONG_GAME, [newer]: GAME };
      const held = await grade(files, LAB);
      expect(held).toMatchObject({ status: 'review', entry: newer });
      expect(held.reasons[0]).toContain(`${older} 97/100`);
      expect(held.reasons[0]).toContain(`${newer} 100/100`);
      const chosen = await grade(files, LAB, older.toUpperCase());
      expect(chosen).toMatchObject({ status: 'graded', score: 97, entry: older });
      expect(chosen.checks.find(({ status }) => status === 'fail').evidence.command).toContain(
        `--entry=${older}`,
      );
    });

    it('one that is past the limit holds a failing grade, and is a note on a full one', async () => {
      const withLast = (program, last) => ({
        ...Object.fromEntries([...'abcdefghijkl'].map((name) => [`${name}.py`, `${program}# ${name}\n`])),
        'z.py': last,
      });
      expect(await grade(withLast(python(3), python()))).toMatchObject(heldFor('not tried: z.py'));
      expect(await grade(withLast(python(), python(3)))).toMatchObject({
        ...FULL,
        notes: expect.arrayContaining([expect.stringMatching('not tried: z.py')]),
      });
    });

    it('a choice that fits both, or neither, holds', async () => {
      for (const choice of ['game', 'v3'])
        expect(
          await grade({ 'v1/game.py': python(3), 'v2/game.py': python() }, DOUBLING, choice),
        ).toMatchObject(heldFor('does not name one'));
    });

    it('each version has its own classes and data', async () => {
      const main = java(
        'System.out.print("n: "); System.out.println("Twice is " + K.k * new java.util.Scanner(System.in).nextInt());',
      );
      const inJava = {
        'v1/A.java': main,
        'v1/K.java': 'class K { static int k = 3; }',
        'v2/A.java': main,
        'v2/K.java': 'class K { static int k = 2; }',
      };
      const reading = python('int(open("K.txt").read())');
      const inPython = { 'v1/a.py': reading, 'v1/k.txt': '3', 'v2/a.py': reading, 'v2/k.txt': '2' };
      for (const files of [inJava, inPython])
        expect((await grade(files)).versions.map(({ score }) => score)).toEqual([0, 10]);
    });

    it('a version in a zip, or one that does not build, counts too', async () => {
      expect(await grade({ 'a.py': python(3), 'final.zip': await zip({ 'a.py': python() }) })).toMatchObject(
        heldFor('final.zip/a.py 10/10'),
      );
      expect(await grade({ 'a.py': python(), 'b.py': `${python()}print(` })).toMatchObject(
        heldFor('b.py 0/10'),
      );
    });

    it('versions that agree need nobody', async () => {
      expect(await grade({ 'a.py': python(), 'b.py': python() })).toMatchObject({
        ...FULL,
        versions: [{}, {}],
      });
    });

    it.each([
      ['another exercise', { 'a.py': 'print("Hi", input("Name: "))', 'b.py': python() }],
      ['a tester', { 'b.py': python(), 'test_b.py': 'import b\nassert False' }],
      [
        "a helper's self-test",
        { 'b.py': `import a\n${python()}`, 'a.py': `if __name__ == "__main__": ${python(3)}` },
      ],
    ])('%s is no version', async (_, files) => {
      const result = await grade(files);
      expect([result, result.versions]).toMatchObject([{ ...FULL, entry: 'b.py' }, undefined]);
    });

    it('an unused copy of a helper holds a program that fails', async () => {
      const files = (k) => ({
        'a.py': `from k import K\n${python('K')}`,
        'k.py': `K = ${k}`,
        'k (1).py': 'K = 1 + 1',
      });
      expect(await grade(files(3))).toMatchObject(heldFor('was not used: k \\(1\\).py'));
      expect(await grade(files(2))).toMatchObject(FULL);
    });
  });

  describe('beside a helper file', () => {
    const helper = { 'words.py': 'WORDS = ["apple"]' };

    it("a notebook's code cells are played", async () => {
      const cells = [
        { cell_type: 'markdown', source: ['# Hangman'] },
        {
          cell_type: 'code',
          source: ['%pip install nothing\n', 'from IPython.display import clear_output\n', 'clear_output()'],
        },
        { cell_type: 'code', source: '%%bash\nls -l' },
        { cell_type: 'code', source: GAME.split(/(?<=\n)/) },
      ];
      expect(await grade({ ...helper, 'lab.ipynb': JSON.stringify({ cells }) }, LAB)).toMatchObject({
        status: 'graded',
        score: 100,
        entry: 'lab.ipynb',
      });
    });

    it.each([
      'game.rar',
      'game.7z',
      'game.zip',
      'game.py.txt',
      'game.ipynb',
      'Game.cs',
      'Game.class',
      'build/game.py',
    ])('a %s that we cannot run holds, unless the game is there', async (path) => {
      expect(await grade({ ...helper, [path]: '?' })).toMatchObject(heldFor(`did not run ${path}`));
      expect(await grade({ 'a.py': python(3), [path]: '?' })).toMatchObject({ status: 'graded', score: 0 });
    });
  });

  describe('what this machine lacks', () => {
    it.each([
      [/uses windows/, { 'A.java': java('JOptionPane.showInputDialog("n: ");', 'import javax.swing.*;') }],
      [
        /uses windows/,
        {
          'A.java': java(
            'try { JOptionPane.showInputDialog("n: "); } catch (Throwable e) {}',
            'import javax.swing.*;',
          ),
        },
      ],
      [/uses windows/, { 'A.java': java('', 'import javafx.stage.Stage;') }],
      [/uses windows/, { 'a.py': 'import tkinter\ntkinter.Tk()' }],
      [/uses windows/, { 'a.js': 'alert(2 * prompt("n: "));' }],
      [/conio.h, which exists only on Windows/, { 'a.c': '#include <conio.h>\nint main() {}' }],
      [/windows.h, which exists only on Windows/, { 'a.cpp': '#include <Windows.h>\nint main() {}' }],
      [/msvcrt, which exists only on Windows/, { 'a.py': 'import msvcrt\ninput()' }],
      [/needs "courselib", which is neither/, { 'a.py': 'import courselib\ninput()' }],
      [/needs "courselib", which is neither/, { 'a.py': 'input("n: ")\nimport courselib' }],
      [/needs "edu.course", which is neither/, { 'A.java': java('', 'import edu.course.*;') }],
      [/needs "tinylib", which is neither/, { 'a.js': 'require("tinylib");' }],
      [/needs something that is neither/, { 'a.py': '__import__("m" + input("n: "))' }],
    ])('is held with %s, and tried again next time (%#)', async (cause, files) => {
      expect(await grade(files)).toMatchObject({ ...heldFor(cause), isTransient: true });
    });

    it('is not a misspelt name', async () => {
      expect(await grade({ 'A.java': java('system.out.println();') })).toMatchObject(
        heldFor('does not compile'),
      );
    });

    it("is not a shim's warning", async () => {
      const cwd = scratch({
        'assignment.yaml': DOUBLING,
        'student/a.py': python(),
        'shim/python3': '#!/bin/sh\necho "warning: setlocale" >&2\nPATH=$REAL_PATH exec python3 "$@"\n',
      });
      chmodSync(join(cwd, 'shim/python3'), 0o755);
      const env = { REAL_PATH: process.env.PATH, PATH: join(cwd, 'shim') + delimiter + process.env.PATH };
      expect(await gamemark(['check', '.', 'student'], { cwd, env })).toMatchObject({ exitCode: 0 });
    });
  });

  it.each([
    [
      'includes in any case',
      {
        'a.c': `#include <Stdio.h>\n#include "util.h"\n#include "Util.h"\n#include "lib\\k.h"\nint main() { ${C_DOUBLING} }`,
        'Util.h': '#pragma once\nstruct u { int k; };',
        'Lib/K.h': '',
      },
    ],
    [
      'a require in any case',
      {
        'main.js': jsDoubling("require('./lib/util').k"),
        'Lib/Util.js': "exports.k = require('./k.json');",
        'Lib/K.json': '2',
      },
    ],
    [
      'an import in any case',
      {
        'a.py': `import random\nfrom lib.util import K\nimport words\nrandom.random()\n${python('K')}`,
        'Lib/Util.py': 'K = 2',
        'Words.PY': '',
        'Random.py': '',
      },
    ],
    [
      'a handed-in package',
      { 'a.js': jsDoubling("require('tinylib')"), 'node_modules/tinylib/index.js': 'module.exports = 2;' },
    ],
    [
      'a line editor that reads key by key',
      {
        'a.js': "console.log('Twice is', 2 * require('prompt-sync')('n: '));",
        'node_modules/prompt-sync/index.js': LINE_EDITOR,
      },
    ],
    [
      'the right program among many',
      Object.fromEntries(
        [...'abcdefghijklmnz'].map((name) => [`${name}.py`, name === 'z' ? python() : `input("${name}")`]),
      ),
    ],
    ['void main in C', { 'a.c': `#include <stdio.h>\nvoid main() { ${C_DOUBLING} }` }],
    [
      'void main in C++',
      { 'a.cpp': `#include <cstdio>\nvoid main(int count, char *words[]) { ${C_DOUBLING} return; }` },
    ],
    ['a closing Enter in Python', { 'a.py': `${python()}input("Press Enter to close")` }],
    [
      'a closing key in Java',
      { 'A.java': java(`${JAVA_DOUBLING} new java.util.Scanner(System.in).next();`) },
    ],
  ])('a correct program passes with %s', async (_, files) => {
    expect(await grade(files)).toMatchObject(FULL);
  });

  describe("students' text", () => {
    const DEGREES = 'dialogues: [{ text: "°C: [[4]]\\n€ 8\\n" }]\n';
    const degrees = 'print("\x80", 2 * int(input("°C: ")))';
    const inJava = {
      'A.java': latin1(java(JAVA_DOUBLING.replace('n: ', '°C: ').replace('Twice is', '\x80'))),
    };

    it.each([
      ['its coding line', { 'a.py': latin1(`#!/usr/bin/python3\n# -*- coding: cp1252 -*-\n${degrees}`) }, ''],
      [
        'a coding line that only Python knows',
        { 'a.py': latin1('# coding: cp858\nprint("\xd5", 2 * int(input("\xf8C: ")))') },
        '',
      ],
      ["the assignment's encoding", inJava, 'encoding: Windows-1252'],
      [
        'a multi-byte encoding',
        { 'a.py': latin1('print("\xa2\xe3", 2 * int(input("\xa1\xe3C: ")))') },
        'encoding: gb18030',
      ],
      [
        'UTF-8, whatever else is named',
        { 'a.py': `# coding: cp1252\n${degrees.replace('\x80', '€')}` },
        'encoding: gbk',
      ],
      [
        "the assignment's encoding, in a data file",
        { 'a.py': 'print(open("a.txt").read(), 2 * int(input("°C: ")))', 'a.txt': latin1('\x80') },
        'encoding: cp1252',
      ],
      [
        "the program's own, in a data file",
        {
          'a.py': 'print(open("a.txt", encoding="cp1252").read(), 2 * int(input("°C: ")))',
          'a.txt': latin1('\x80'),
        },
        '',
      ],
    ])('is read by %s', async (_, files, setting) => {
      expect(await grade(files, DEGREES + setting)).toMatchObject(FULL);
    });

    it.each([
      ['a string', inJava],
      ['a name', { 'A.java': latin1(java('int año;')) }],
      [
        'a data file',
        { 'a.py': 'print(open("a.txt").read(), 2 * int(input("°C: ")))', 'a.txt': latin1('\x80') },
      ],
    ])('that is unreadable in %s holds, and names the setting', async (_, files) => {
      expect(await grade(files, DEGREES)).toMatchObject(heldFor('encoding: windows-1252'));
    });

    it('costs nothing where it decides nothing', async () => {
      const commented = latin1(`"""Práctica 1"""\ndef f():\n    """Año."""\n# José\n${python(3)}`);
      expect(await grade({ 'a.py': commented, 'readme.txt': latin1('José') })).toMatchObject({
        status: 'graded',
        score: 0,
      });
      expect(await grade({ 'a.py': latin1(`print("¡Hola!")\n${python()}`) })).toMatchObject(FULL);
    });

    it('needs an encoding that exists', async () => {
      await expect(load(`${DOUBLING}encoding: ansi`)).rejects.toThrow(/encoding.* must name an encoding/);
    });
  });

  it.skipIf(lacks('bwrap'))('one adjustment chooses a version, with no new grading', async () => {
    const cwd = scratch({ 'lab.yaml': DOUBLING, 'class/s/v1/a.py': python(3), 'class/s/v2/a.py': python() });
    const run = () => gamemark(['grade', 'lab.yaml', 'class', '--out', 'out'], { cwd });
    expect((await run()).stdout).toContain('1 held for review');
    writeFiles(cwd, {
      'out/adjustments.csv': readFileSync(join(cwd, 'out/adjustments.csv'), 'utf8').replace(/\n$/, 'v1\n'),
    });
    expect((await run()).stderr).toContain('Reused');
    expect(readFileSync(join(cwd, 'out/feedback/s.txt'), 'utf8')).toMatch(
      /Graded file: v1\/a.py[\s\S]*Score: 0\/10/,
    );
    const { stdout } = await gamemark(['run', 'lab.yaml', 'class/s', '--entry=v2/a.py'], {
      cwd,
      input: '4\n',
    });
    expect(stdout).toContain('Twice is 8');
  });
});

it.skipIf(lacks('python3'))('a game can ignore letter case too', async () => {
  const strict = { ...LAB, strictness: 'text' };
  const files = { 'a.py': GAME.replace('You guessed it!', 'YOU GUESSED IT!') };
  expect([
    (await grade(files, strict)).score,
    (await grade(files, { ...strict, ignore: ['case'] })).score,
  ]).toEqual([97, 100]);
});
