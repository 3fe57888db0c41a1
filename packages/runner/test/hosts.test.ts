import { describe, expect, test } from 'vitest';
import type { Built } from '../src/build/built.ts';
import { IS_LINUX } from '../src/launch/platform.ts';
import type { Program, Reply } from '../src/program/conversation.ts';
import { lacks } from './support/programs.ts';
import { BEST_LAUNCHER, type Files, useRunner } from './support/runner.ts';

const END_OF_INPUT = null;
const java = (body: string, members = '') => ({
  'A.java': `import java.io.*; import java.util.*;
public class A { ${members}
  public static void main(String[] args) throws Exception {
    Scanner in = new Scanner(System.in);
    ${body}
  }
}`,
});
// Only a hosted program with a set has `withFreshHashes`, which is how these tests know that it is hosted.
const python = (source: string) => ({ 'a.py': `${source}\nset()` });
const ask = 'System.out.print("? "); String line = in.nextLine();';

const HOSTED: [string, Files, (string | null)[]][] = [
  ['a static field', java(`System.out.println(++count); ${ask}`, 'static int count;'), ['a']],
  [
    'a seeded generator',
    java('System.out.print(RANDOM.nextInt());', 'static Random RANDOM = new Random(1);'),
    [],
  ],
  [
    'every way to print',
    java(`${ask} System.out.printf("%s%n", line); System.err.println(1.5); System.out.print(new char[2]);`),
    ['é😀'],
  ],
  ['a launch left unfinished', java(`try { ${ask} } finally { System.out.print("bye"); }`), []],
  [
    'a loop that catches everything',
    java(`for (int n = 0; n < 99999999; n++) try { ${ask} } catch (Throwable t) {}`),
    ['a'],
  ],
  ['System.exit', java(`try { ${ask} System.exit(-2); } finally { System.out.print("never"); }`), ['a']],
  [
    'System.exit that is caught',
    java('try { System.exit(3); } catch (Throwable t) { System.out.print("never"); }'),
    [],
  ],
  [
    'System.exit in an initialiser',
    java('', 'static { System.out.print("hi"); if (true) System.exit(4); }'),
    [],
  ],
  ['a crash', java(`${ask} Integer.parseInt(line);`), ['a']],
  ['a crash in an initialiser', java('', 'static int zero, count = 1 / zero;'), []],
  ['a printed stack trace', java(`new Exception().printStackTrace(); ${ask}`), ['a']],
  ['a failed cast', java('Object own = new A(); String text = (String) own;'), []],
  [
    'a crash with a cause',
    java('try { Integer.parseInt("x"); } catch (Exception e) { throw new Error(e); }'),
    [],
  ],
  [
    'a set of letters',
    java("Set<Character> seen; seen = new HashSet<>(); seen.add('a'); System.out.print(seen);"),
    [],
  ],
  ['a closed Scanner', java(`${ask} in.close(); System.out.print(new Scanner(System.in).hasNext());`), ['a']],
  ['a second Scanner', java('in.next(); System.out.print(new Scanner(System.in).next());'), ['a b', 'c']],
  [
    'single bytes',
    java('System.out.print(System.in.read() + " " + System.in.available()); System.in.read();'),
    ['abc'],
  ],
  [
    'the end of input',
    java('while (in.hasNext()) System.out.println(in.next()); in.next();'),
    ['a b', END_OF_INPUT],
  ],
  [
    'a data file',
    { ...java('System.out.print(new Scanner(new File("w.txt")).next());'), 'w.txt': 'word' },
    [],
  ],
  ['a package', { 'A.java': `package lab; ${java(`${ask} System.exit(5);`)['A.java']}` }, ['a']],
  [
    "a module's state",
    { ...python('import b\nb.seen.append(1)\nprint(b.seen, __name__)'), 'b.py': 'seen = []' },
    [],
  ],
  ['a seed in Python', python('import random\nrandom.seed(1)\nprint(random.random())'), []],
  [
    'every way to read',
    python('import sys\nprint(input("? "), repr(sys.stdin.readline()), file=sys.stderr)'),
    ['é😀', 'b'],
  ],
  ['a bare except', python('for _ in range(9):\n  try: input("? ")\n  except: print("again")'), ['a']],
  ['sys.exit with a code', python('import sys\ntry: sys.exit(-2)\nfinally: print("bye")'), []],
  ['quit with a message', python('input()\nquit("bye")'), ['a']],
  ['deep recursion', python('def down(n): return n and down(n - 1)\nprint(down(997))'), []],
  ['a Python crash', python('def parse(line):\n  return int(line)\nparse(input())'), ['a']],
  ['the end of input in Python', python('while True: print(input())'), ['a', END_OF_INPUT]],
  [
    'a data file in Python',
    { ...python('print(open("w.txt", "r", encoding="utf-8").read())'), 'w.txt': 'word' },
    [],
  ],
];

const UNHOSTED: [string, Files][] = [
  ['writes a file', java('new FileWriter("scores.txt").close();')],
  ['prints to a file', java('new PrintStream("scores.txt");')],
  ['sets a property', java('System.setProperty("a", "b");')],
  ['sets the locale', java('Locale.setDefault(Locale.FRANCE);')],
  ['starts a thread', java('new Thread().start();')],
  ['reads a clock that is not seeded', java('java.time.Clock.systemUTC();')],
  ['draws from the order of a set', java('Set.of("a", "b").iterator().next();')],
  ['draws from an identity hash', java('new Object().hashCode();')],
  ['hashes its own objects', java('Set<A> all = new HashSet<>();')],
  ['hashes an enum', java('new HashSet<>(Arrays.asList(Color.values()));', 'enum Color { RED, BLUE }')],
  ['opens its input by name', java('new FileReader("/dev/stdin");')],
  ['has no public main', { 'A.java': 'class A { static void main(String[] args) {} }' }],
  ['writes a file in Python', python('open("scores.txt", "a").close()')],
  ['opens a file in a computed mode', python('mode = "w"\nopen("scores.txt", mode)')],
  ['opens descriptor 0', python('open(0).read()')],
  ['runs a command', python('import os\nos.system("true")')],
  ['imports under another name', python('from os import system as run\nrun("true")')],
  ['has a NUL in its source', python('input() # \0')],
  ['has its own random.py', { ...python('import random\nprint(input())'), 'random.py': 'x = 1' }],
];

describe.skipIf(!IS_LINUX || lacks('javac', 'python3'))('a host', () => {
  const hosts = useRunner({ launcher: BEST_LAUNCHER });
  const processes = useRunner({ launcher: BEST_LAUNCHER, waiting: 'kernel' });

  async function hosted(...request: Parameters<typeof hosts.build>) {
    const built = await hosts.build(...request);
    if (!built.ok || !built.program || !isHosted(built))
      throw new Error(`Not hosted: ${JSON.stringify(built)}`);
    return built.program;
  }

  test.each(HOSTED)('gives the replies of a new process, with %s', async (_, files, lines) => {
    const expected = await repliesOf(await processes.program(files), lines);
    const program = await hosted(files);
    for (let launch = 0; launch < 3; launch++) expect(await repliesOf(program, lines)).toEqual(expected);
  });

  test.each(UNHOSTED)('is not used for a program that %s', async (_, files) => {
    const built = await hosts.build(files);
    expect(built.ok && !isHosted(built)).toBe(true);
  });

  test.each([java('System.out.print(Math.random());'), python('import random\nprint(random.random())')])(
    'draws afresh in each launch, also past the life of one process',
    async (files) => {
      const program = await hosted(files);
      const draws = new Set<string>();
      for (let launch = 0; launch < 120; launch++) draws.add((await program.start(launch)).opening.text);
      expect(draws.size).toBe(120);
    },
  );

  const after = (code: string) => java(`in.nextLine(); System.out.println("so far"); ${code} in.nextLine();`);
  const afterInPython = (code: string) => python(`import time\ninput()\nprint("so far")\n${code}\ninput()`);

  // Each program stops by itself, well short of doing harm.
  test.each([
    ['cpu', after('for (long n = 0; n < 40_000_000_000L; n++) if (n % 7 == 9) break;'), { cpuSeconds: 1 }],
    ['output', after('for (int n = 0; n < 999_999; n++) System.out.println(n);'), { outputKilobytes: 64 }],
    ['memory', after('Object all = new long[70][1 << 20];'), {}],
    ['cpu', afterInPython('for _ in range(1_000_000_000): pass'), { cpuSeconds: 1 }],
    ['wall', afterInPython('time.sleep(20)'), { wallSeconds: 1 }],
    ['memory', afterInPython('x = b"x" * 600_000_000; time.sleep(20)'), {}],
  ])('enforces the %s limit, and keeps the output so far', async (limit, files, limits) => {
    const program = await hosted(files, { limits });
    const { text, ending } = await (await program.start()).type('go');
    expect(ending).toMatchObject({ kind: 'limit', limit });
    expect(text).toMatch(/^so far\n/);
    expect((await program.start()).opening).toEqual({ text: '' });
  });

  test('gives each launch its own limits', async () => {
    const files = python('for _ in range(2_000_000): pass\nprint("x" * 3000)');
    const program = await hosted(files, { limits: { cpuSeconds: 1.5, outputKilobytes: 1 } });
    for (let launch = 0; launch < 60; launch++) {
      const conversation = await program.start();
      expect(conversation.opening.ending).toEqual({ kind: 'exit', code: 0 });
    }
  });
});

function isHosted({ classes, withFreshHashes }: Built) {
  return classes?.sharesProcess ?? withFreshHashes !== undefined;
}

async function repliesOf(program: Program, lines: (string | null)[]) {
  const conversation = await program.start();
  const replies: Reply[] = [conversation.opening];
  for (const line of lines)
    replies.push(await (line === END_OF_INPUT ? conversation.closeInput('full') : conversation.type(line)));
  await conversation.stop();
  return replies;
}
