import { loadAssignment } from '@gamemark/assignments';
import { describe, expect, test } from 'vitest';
import { lacks } from '../../../../packages/runner/test/support/programs.ts';
import { BEST_LAUNCHER, requestFor, useRunner } from '../../../../packages/runner/test/support/runner.ts';
import { runJob } from '../../src/grading/job/run-job.ts';
import { lapsesIn, sourcesOf, useInspector } from './support.ts';

const mastermind = await loadAssignment('mastermind');
const withLimits = (limits) => ({ ...mastermind, limits: { ...mastermind.limits, ...limits } });
const sleep = (ms) => `try { Thread.sleep(${ms}); } catch (InterruptedException e) {}`;
// The program's own clock is seeded, so work is measured by the processor's.
const CPU_TIME = 'java.lang.management.ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime()';
const compute = (ms) => `for (long end = ${CPU_TIME} + ${ms}000000L; ${CPU_TIME} < end; );`;
const UNTIL_OUT_OF_TIME = `try {
  var isOver = Class.forName("GamemarkProbe").getDeclaredField("isOverBudget");
  for (isOver.setAccessible(true); !isOver.getBoolean(null); ) Thread.sleep(10);
} catch (Exception e) {}`;
const before = (code, added) => sourcesOf('mastermind', { [code]: `${added} ${code}` });

describe.skipIf(lacks('javac')).concurrent('a slow class', () => {
  const inspect = useInspector();
  const { runner } = useRunner({ launcher: BEST_LAUNCHER });
  const grade = async (files, limits) =>
    runJob(
      { assignment: withLimits(limits), files: requestFor(files).files, seed: 1, isFinal: false },
      await runner(),
    );

  test.each([
    ['sleeps', sleep(3000)],
    ['computes', compute(1800)],
  ])('that %s once, within the limits, earns everything', async (_, pause) => {
    const files = before('private int[] pegs;', `static { ${pause} }`);
    expect(lapsesIn(await inspect(withLimits({ wallSeconds: 4 }), files))).toEqual({});
  });

  test('is never failed for a call that there was no time for', async () => {
    const files = before('pegs = Arrays.copyOf', `if (calls++ == 0) ${UNTIL_OUT_OF_TIME}`);
    files['Row.java'] = files['Row.java'].replace('private int[] pegs;', '$& static int calls;');
    expect(lapsesIn(await inspect(withLimits({ wallSeconds: 60 }), files))).toEqual({
      'row-from-array': 'undecided',
    });
  });

  test('that passes the CPU limit fails for good', async () => {
    const findings = await grade(before('return text.trim();', compute(20_000)), { cpuSeconds: 1 });
    expect(findings.verdicts['row-to-string'].message).toBe('toString() kept computing past the time limit.');
    expect(findings.isTransient).toBe(false);
  });

  test('that has an endless method may still pause in another', async () => {
    const files = sourcesOf('mastermind', {
      'return pegs[hole];': `return pegs[hole]; } public int peek(int hole) { ${compute(20_000)} return 0;`,
      'return text.trim();': `if (calls++ == 0) ${sleep(600)} return text.trim(); } static int calls; {`,
    });
    expect(lapsesIn(await inspect(withLimits({ cpuSeconds: 1 }), files))).toEqual({});
  });

  test('that passes the wall limit in two inspections fails for good', async () => {
    const findings = await grade(before('return text.trim();', sleep(20_000)), { wallSeconds: 2 });
    expect(findings.verdicts['row-to-string'].message).toMatch(/slept or was blocked/);
    expect(findings.isTransient).toBe(false);
  });
});
