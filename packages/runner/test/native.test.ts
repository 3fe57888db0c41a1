import { describe, expect, test } from 'vitest';
import { lacks } from './support/programs.ts';
import { BEST_LAUNCHER, type Files, useRunner } from './support/runner.ts';

const { build, start } = useRunner({ launcher: BEST_LAUNCHER });
const main = (body: string, head = '') =>
  `#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n${head}\nint main(void) {\n${body}\n}`;

describe.skipIf(lacks('gcc'))('C', () => {
  const game = (head: string) => main('printf("%s", word()); getchar();', head);
  const word = 'const char *word(void) { return "game"; }';

  test.each<[string, Files]>([
    [
      'several files',
      { 'src/a.c': game('#include "w.h"'), 'src/w.c': word, 'include/w.h': 'const char *word(void);' },
    ],
    ['an included .c file', { 'a.c': game('#include "w.c"'), 'w.c': word }],
    ['a second main and a broken file', { 'a.c': game(word), 'b.c': main(''), 'notes.c': 'to do' }],
    [
      'an old copy of a part',
      { 'a.c': game('const char *word(void);'), 'w.c': word, 'w_old.c': word.replace('game', 'old') },
    ],
    ['a name like an option', { '-a.c': game(word) }],
    [
      'CRLF in its data',
      {
        'a.c': main(
          'char w[9]; *strchr(fgets(w, 9, fopen("w.txt", "r")), 10) = 0; printf(w); getchar();',
          '#include <string.h>',
        ),
        'w.txt': 'game\r\n',
      },
    ],
  ])('starts the game despite %s', async (_, files) => {
    expect((await start(files)).opening).toEqual({ text: 'game' });
  });

  test("an error shows the compiler's message at the student's line", async () => {
    expect(await build({ 'src/a.c': main('nope = 1;') })).toMatchObject({
      language: 'c',
      output: expect.stringContaining('src/a.c:6:1: error'),
      location: { file: 'src/a.c', line: 6, code: 'nope = 1;' },
    });
  });

  test("a linker's message names no scratch file", async () => {
    expect(await build({ 'a.c': main('void nope(void); nope();') })).toMatchObject({
      output: expect.not.stringMatching(/\/tmp|cc\w{6}\.o/),
      location: { file: 'a.c', line: 6 },
    });
  });

  test.skipIf(lacks('addr2line')).each([
    ['*(int *)0 = 1;', 'Segmentation fault'],
    ['puts((char *)8);', 'Segmentation fault'],
    ['return main() + 1;', 'Segmentation fault'],
    ['abort();', 'Aborted'],
  ])('a crash in %s names its line', async (code, summary) => {
    expect((await start({ 'a.c': main(code) })).opening.ending).toMatchObject({
      kind: 'crash',
      summary: expect.stringContaining(summary),
      location: { file: 'a.c' },
    });
  });
});

describe.skipIf(lacks('g++'))('C++', () => {
  test('a class in its own files, in a newer standard, and an uncaught exception', async () => {
    const conversation = await start({
      'main.cpp':
        '#include "Row.h"\nconsteval int size() { return 5; }\nint main() {\n  Row().check(size());\n}',
      'Row.h': 'struct Row { void check(int); };',
      'Row.cpp': '#include "Row.h"\nvoid Row::check(int size) {\n  throw size;\n}',
    });
    expect(conversation.opening.ending).toMatchObject({
      kind: 'crash',
      summary: expect.stringContaining('int'),
    });
  });
});
