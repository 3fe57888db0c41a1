import { describe, expect, test } from 'vitest';
import { lacks } from './support/programs.ts';
import { BEST_LAUNCHER, type Files, useRunner } from './support/runner.ts';

const main = (name: string, body: string) =>
  `public class ${name} { public static void main(String[] args) throws Exception { ${body} } }`;
const game = (name: string, says = '"game"') => main(name, `System.out.print(${says}); System.in.read();`);
const entryHints = ['Hangman', 'HangmanWord'];

describe.skipIf(lacks('javac'))('Java', () => {
  const { build, start, program } = useRunner({ launcher: BEST_LAUNCHER });
  const longRun = useRunner({ launcher: BEST_LAUNCHER });
  const read = (path: string) => `new java.util.Scanner(new java.io.File("${path}")).next()`;

  test.each<[string, Files]>([
    ['a package without folders', { 'Hangman.java': `package lab.one; ${game('Hangman')}` }],
    ['a public class in a misnamed file', { 'student-01_123_Hangman (2).java': game('Hangman') }],
    ['a stale class file', { 'Hangman.java': game('Hangman'), 'Hangman.class': 'stale' }],
    ['a second main', { 'HangmanWord.java': main('HangmanWord', ''), 'src/Play.java': game('Play') }],
    [
      'a broken test',
      { 'Hangman.java': game('Hangman'), 'HangmanTest.java': 'import org.junit.*; class HangmanTest {}' },
    ],
    ['a broken, unrelated file', { 'Hangman.java': game('Hangman'), 'Lab2.java': main('Lab2', 'oops') }],
    ['an old copy', { 'Hangman.java': game('Hangman'), 'old/Hangman.java': game('Hangman', '"old"') }],
    ['a module', { 'src/module-info.java': 'module lab {}', 'src/lab/A.java': `package lab; ${game('A')}` }],
    ['a byte order mark and CRLF', { 'A.java': `\ufeff// game\r\n${game('A')}\r\n` }],
    ['UTF-16', { 'A.java': Buffer.from(`\ufeff${game('A')}`, 'utf16le') }],
    [
      "the assignment's Windows-1252",
      { 'A.java': Buffer.from(`${game('A', 'Año.x')} class Año { static String x = "game"; }`, 'latin1') },
    ],
    ['data at the root', { 'src/A.java': game('A', read('w.txt')), 'w.txt': 'game' }],
    [
      'data named from the root',
      { 'src/A.java': game('A', read('src/" + "w" + ".txt')), 'src/w.txt': 'game' },
    ],
    [
      'data named as on Windows',
      { 'src/A.java': game('A', read('Data\\\\Words.txt')), 'data/words.txt': 'game' },
    ],
    [
      'a resource',
      {
        'src/main/java/lab/A.java': `package lab; ${game('A', 'new java.util.Scanner(A.class.getResourceAsStream("/w.txt")).next()')}`,
        'src/main/resources/w.txt': 'game',
      },
    ],
    [
      'a resource beside a package without folders',
      {
        'A.java': `package lab; ${game('A', 'new java.util.Scanner(A.class.getResourceAsStream("w.txt")).next()')}`,
        'w.txt': 'game',
      },
    ],
  ])('starts the game despite %s', async (_, files) => {
    const conversation = await start(files, { entryHints, encoding: 'windows-1252' });
    expect(conversation.opening).toEqual({ text: 'game' });
    await conversation.stop();
  });

  test('a broken game is not replaced by another main', async () => {
    const files = { 'src/Hangman.java': game('Hangman', '\nnope'), 'src/Hello.java': main('Hello', '') };
    expect(await build(files, { entryHints })).toMatchObject({
      ok: false,
      language: 'java',
      problem: expect.stringMatching(/^The program does not compile with Java \d+/),
      output: expect.stringMatching(/^src\/Hangman.java:2: error: cannot find symbol/),
      location: { file: 'src/Hangman.java', line: 2 },
    });
  });

  test("one submission's classes are unknown to the next", async () => {
    expect((await build({ 'Row.java': 'class Row {}' })).ok).toBe(true);
    expect((await build({ 'A.java': main('A', 'new Row();') })).ok).toBe(false);
  });

  test('the release is enforced, and one too new is our error', async () => {
    const files = { 'A.java': main('A', 'var a = 1;') };
    expect(await build(files, { javaRelease: 8 })).toMatchObject({
      problem: 'The program does not compile with Java 8.',
    });
    await expect(build(files, { javaRelease: 99 })).rejects.toThrow('asks for Java 99');
  });

  test("a crash names the student's line", async () => {
    const conversation = await start({ 'src/A.java': main('A', '\nInteger.parseInt("x");\n') });
    expect(conversation.opening.ending).toEqual({
      kind: 'crash',
      code: 1,
      summary: 'java.lang.NumberFormatException: For input string: "x"',
      location: { file: 'src/A.java', line: 2, code: 'Integer.parseInt("x");' },
    });
  });

  test('classes without a main can be called by a tool', async () => {
    const built = await build({ 'Row.java': 'package lab; public class Row { class Peg {} }' });
    if (!built.ok) throw new Error(built.output);
    expect(built.program).toBeUndefined();
    expect(built.classes?.compiled.map(({ name }) => name).toSorted()).toEqual(['lab.Row', 'lab.Row$Peg']);
    const row = 'Thread.currentThread().getContextClassLoader().loadClass("lab.Row")';
    const tool = main('Tool', `System.out.print(${row} + "> "); System.in.read();`);
    expect((await built.classes?.startTool('Tool', tool, '> '))?.opening.text).toBe('class lab.Row> ');
  });

  test.skipIf(process.platform !== 'linux')(
    'a long run starts its JVMs from an archive of JDK classes',
    async () => {
      const isMapped =
        'new String(new java.io.FileInputStream("/proc/self/maps").readAllBytes()).contains("jdk.jsa")';
      const maps = await longRun.program({ 'A.java': main('A', `System.out.print(${isMapped});`) });
      expect((await maps.start()).opening.text).toBe('false');
      for (const name of ['B', 'C', 'D']) await longRun.program({ [`${name}.java`]: main(name, '') });
      await expect
        .poll(async () => (await maps.start()).opening.text, { timeout: 170_000, interval: 200 })
        .toBe('true');
    },
  );

  test('the source says whether it may pause or read a clock', async () => {
    expect(await program({ 'A.java': main('A', '/* sleep Date */') })).toMatchObject({
      mayPause: false,
      mayReadClock: false,
    });
    const both = await program({ 'A.java': main('A', 'Thread.sleep(System.currentTimeMillis() % 2);') });
    expect(both).toMatchObject({ mayPause: true, mayReadClock: true });
  });
});
