import { describe, expect, test } from 'vitest';
import { lacks } from './support/programs.ts';
import { BEST_LAUNCHER, useRunner } from './support/runner.ts';

/** In each language: a program that prints some values on a line, at its start and after each typed line. */
const LANGUAGES = {
  java: {
    tool: 'javac',
    program: (values, before = '') => ({
      'A.java': `import java.util.*; import java.time.*; import java.util.concurrent.*; import java.security.*;
public class A {
  static Object shuffled() { List<Integer> all = new ArrayList<>(); for (int n = 0; n < 12; n++) all.add(n); Collections.shuffle(all); return all.hashCode(); }
  public static void main(String[] args) throws Exception {
    java.util.function.DoubleSupplier byReference = Math::random;
    java.util.function.Supplier<Random> maker = Random::new;
    Random local = ThreadLocalRandom.current();
    for (Scanner in = new Scanner(System.in); ; in.nextLine()) {
      ${before}
      System.out.print(${values.map((value) => `(${value}) + " "`).join(' + ')} + "> ");
    }
  }
}`,
    }),
    sources: [
      'Math.random()',
      'byReference.getAsDouble()',
      'new Random().nextLong()',
      'maker.get().nextLong()',
      'local.nextLong()',
      'ThreadLocalRandom.current().nextInt(1, 2_000_000_000)',
      'new SecureRandom().nextLong()',
      'new SplittableRandom().nextLong()',
      'UUID.randomUUID()',
      'shuffled()',
      'System.nanoTime()',
      'ProcessHandle.current().pid()',
    ],
    clocks: [
      'new Date().getTime()',
      'Calendar.getInstance().getTimeInMillis()',
      'LocalTime.now()',
      'Instant.now()',
    ],
    millis: 'System.currentTimeMillis()',
    sleep: (ms) => `Thread.sleep(${ms / 2}); TimeUnit.MILLISECONDS.sleep(${ms / 2});`,
    spin: (ms) => `for (long end = System.currentTimeMillis() + ${ms}; System.currentTimeMillis() < end; );`,
  },
  python: {
    tool: 'python3',
    program: (values, before = '') => ({
      'a.py': `import random, secrets, os, time\nfrom datetime import datetime\nwhile True:\n  ${before}\n  print(${values.join(', ')}, end=" ")\n  input("> ")`,
    }),
    sources: [
      'random.random()',
      'random.seed() or random.random()',
      'random.Random().random()',
      'random.SystemRandom().random()',
      'secrets.token_hex()',
      'os.urandom(8).hex()',
      'os.getpid()',
      'time.perf_counter()',
    ],
    clocks: ['time.time_ns()', 'datetime.now().isoformat()', 'time.strftime("%j%H%M%S")'],
    millis: 'int(time.time() * 1000)',
    sleep: (ms) => `time.sleep(${ms / 1000})`,
    spin: (ms) => `end = time.time() + ${ms / 1000}\n  while time.time() < end: pass`,
  },
  c: {
    tool: 'gcc',
    program: (values, before = '') => ({
      'a.c': `#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n#include <unistd.h>\n#include <sys/time.h>
long long millis(void) { struct timeval now; gettimeofday(&now, NULL); return now.tv_sec * 1000LL + now.tv_usec / 1000; }
long long nanos(void) { struct timespec now; clock_gettime(CLOCK_MONOTONIC, &now); return now.tv_nsec; }
int main(void) { do { ${before} ${values.map((value) => `printf("%lld ", (long long)(${value}));`).join('')} printf("> "); } while (getchar() > 0); }`,
    }),
    sources: ['srand(time(0)), rand()', 'getpid()', 'nanos()', 'clock()'],
    clocks: ['time(0)'],
    millis: 'millis()',
    sleep: (ms) => `usleep(${ms}000 - 1000000); sleep(1);`,
    spin: (ms) => `for (long long end = millis() + ${ms}; millis() < end; );`,
  },
  cpp: {
    tool: 'g++',
    program: (values, before = '') => ({
      'a.cpp': `#include <chrono>\n#include <iostream>\n#include <random>\n#include <thread>\nusing namespace std::chrono;
int main() { do { ${before} std::cout ${values.map((value) => `<< (${value}) << " "`).join('')} << "> "; } while (std::cin.get() > 0); }`,
    }),
    sources: ['std::random_device{}()', 'steady_clock::now().time_since_epoch().count()'],
    clocks: ['system_clock::now().time_since_epoch().count()'],
    millis: 'duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count()',
    sleep: (ms) => `std::this_thread::sleep_for(milliseconds(${ms}));`,
    spin: (ms) => `for (auto end = steady_clock::now() + milliseconds(${ms}); steady_clock::now() < end; );`,
  },
  javascript: {
    tool: 'node',
    program: (values, before = '') => ({
      'a.mjs': `import { readSync } from 'node:fs';\nimport { randomBytes, randomInt, randomUUID } from 'node:crypto';
do { ${before} process.stdout.write([${values.join(', ')}, '> '].join(' ')); } while (readSync(0, Buffer.alloc(9)));`,
    }),
    sources: [
      'Math.random()',
      'randomInt(2 ** 40)',
      'randomBytes(8).toString("hex")',
      'randomUUID()',
      'crypto.getRandomValues(new Uint32Array(2))',
      'process.pid',
      'process.hrtime.bigint()',
      'performance.now()',
    ],
    clocks: ['new Date().toISOString()'],
    millis: 'Date.now()',
    sleep: (ms) =>
      `await new Promise((done) => setTimeout(done, ${ms / 2})); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${ms / 2});`,
    spin: (ms) => `for (const end = Date.now() + ${ms}; Date.now() < end; );`,
  },
};

const WAYS = {
  default: useRunner({ launcher: BEST_LAUNCHER }),
  kernel: useRunner({ launcher: BEST_LAUNCHER, waiting: 'kernel' }),
  portable: useRunner({ launcher: 'none', waiting: 'portable' }),
};
const SKIPPING = { keepsPauses: false, prompts: ['> '] };

/** The values of the opening, and of the reply to one line. */
async function valuesOf(program, launch) {
  const conversation = await program.start(launch);
  const replies = [conversation.opening, await conversation.type('')];
  await conversation.stop();
  return replies.map(({ text }) => text.split(' ').slice(0, -2));
}

for (const [name, { tool, program, sources, clocks, millis, sleep, spin }] of Object.entries(LANGUAGES)) {
  describe.skipIf(process.platform !== 'linux' || lacks(tool))(name, () => {
    const all = [...sources, ...clocks];

    test('each source of chance goes by the seed and the launch, and by nothing else', async () => {
      const usual = await WAYS.default.program(program(all), SKIPPING);
      const other = await valuesOf(usual, 2);
      const first = await valuesOf(usual, 1);
      expect(first[0]).toHaveLength(all.length);
      for (const way of Object.values(WAYS))
        expect(await valuesOf(await way.program(program(all), SKIPPING), 1)).toEqual(first);
      const reseeded = await valuesOf(await WAYS.default.program(program(all), { ...SKIPPING, seed: 2 }), 1);
      for (const [opening] of [other, reseeded])
        expect(all.filter((_, index) => opening[index] === first[0][index])).toEqual([]);
    });

    test('the clock stands still between readings, and moves with a typed line', async () => {
      const clock = await WAYS.default.program(program(Array(8).fill(millis)), SKIPPING);
      for (let launch = 1; launch <= 5; launch++) {
        const [before, after] = await valuesOf(clock, launch);
        expect(new Set(before).size).toBe(1);
        expect(after[0] - before[0]).toBeGreaterThanOrEqual(1000);
        expect(after[0] - before[0]).toBeLessThan(2000);
      }
    });

    // Were these real, the two replies would take ten minutes, which is past the time-out of the test.
    test.each([sleep, spin])('a long pause moves the clock, and takes no time', async (pause) => {
      const files = program([millis], pause(300_000));
      const paused = await WAYS.default.program(files, {
        ...SKIPPING,
        limits: { wallSeconds: 500, cpuSeconds: 60 },
      });
      const [[before], [after]] = await valuesOf(paused, 1);
      expect(after - before).toBeGreaterThanOrEqual(301_000);
      expect(after - before).toBeLessThan(302_100);
    });

    test('sleeping past the wall limit still reaches it', async () => {
      const { opening } = await WAYS.default.start(program([millis], sleep(1400)), {
        ...SKIPPING,
        limits: { wallSeconds: 1 },
      });
      expect(opening.ending).toMatchObject({ limit: 'wall' });
    });
  });
}

describe.skipIf(lacks('python3'))('Python', () => {
  test('a generator that is given a seed draws what it always would', async () => {
    const files = {
      'a.py': 'import random\nrandom.seed(42)\nprint(random.random(), random.Random("a").random())',
    };
    expect((await WAYS.default.start(files)).opening.text).toBe('0.6394267984578837 0.2720295377534757\n');
  });

  test('the order of a set goes by the launch, where launches have their own processes', async () => {
    const built = await WAYS.default.build(LANGUAGES.python.program(['"".join(set("abcdefghijklmnop"))']));
    const { firstLaunch } = built.withFreshHashes;
    const first = await valuesOf(built.program, firstLaunch);
    expect(await valuesOf(built.program, firstLaunch)).toEqual(first);
    expect(await valuesOf(built.program, firstLaunch + 1)).not.toEqual(first);
  });

  test('threads can still wait for each other by the clock', async () => {
    const source =
      'import asyncio, queue, threading\nasyncio.run(asyncio.sleep(0.1))\ntry: queue.Queue().get(timeout=0.1)\nexcept queue.Empty: print("done")';
    expect((await WAYS.default.start({ 'a.py': source }, SKIPPING)).opening.text).toBe('done\n');
  });

  test('a signal to its own process id reaches it', async () => {
    const source = 'import os, signal\nsignal.signal(2, lambda *_: print("got it"))\nos.kill(os.getpid(), 2)';
    expect((await WAYS.default.start({ 'a.py': source })).opening.text).toBe('got it\n');
  });
});

test('skipped timers keep their order, can be cleared, and let a file be read first', async () => {
  const source = `let word;
require('fs').readFile('w.txt', 'utf8', (_, text) => { word = text; });
setTimeout(() => console.log('third'), 900);
clearTimeout(setTimeout(() => console.log('never'), 1));
setTimeout(() => { console.log(word); setTimeout(console.log, 100, 'second'); }, 500);`;
  const { opening } = await WAYS.default.start({ 'a.js': source, 'w.txt': 'first' }, SKIPPING);
  expect(opening).toEqual({ text: 'first\nsecond\nthird\n', ending: { kind: 'exit', code: 0 } });
});
