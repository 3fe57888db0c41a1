import { loadAssignment } from '@gamemark/assignments';
import { IS_LINUX } from '@gamemark/runner';
import { describe, expect, test } from 'vitest';
import { lacks } from '../../../../packages/runner/test/support/programs.ts';
import { BEST_LAUNCHER, requestFor, useRunner } from '../../../../packages/runner/test/support/runner.ts';
import { runJob } from '../../src/grading/job/run-job.ts';
import { sourcesOf } from '../classes/support.ts';

const mastermind = await loadAssignment('mastermind');
const WIN = 'System.out.println("You guessed it.");';

describe.skipIf(lacks('javac')).concurrent('the cause that is named', () => {
  const { runner } = useRunner({ launcher: BEST_LAUNCHER });
  const grade = async (edits, limits = {}) => {
    const { files } = requestFor(sourcesOf('mastermind', edits));
    const assignment = { ...mastermind, limits: { ...mastermind.limits, ...limits } };
    return runJob({ assignment, files, seed: 1, isFinal: false }, await runner());
  };

  test.each([
    ['keyboard.close();', /after it was closed/],
    ['new Scanner(System.in).close();', /closes the keyboard for all of them/],
  ])('for a crash after %s', async (code, cause) => {
    expect((await grade({ [WIN]: WIN + code })).verdicts.replay.hint).toMatch(cause);
  });

  test.each([
    'System.out.close();',
    'try (java.io.PrintWriter out = new java.io.PrintWriter(System.out)) {}',
    'java.io.PrintWriter out = new java.io.PrintWriter(System.out, true); out.close();',
  ])('for silence after %s', async (code) => {
    expect((await grade({ [WIN]: WIN + code })).notes).toEqual([expect.stringMatching(/closes System.out/)]);
  });

  test('is none where closing does no harm', async () => {
    const end = 'answer.equals("y"));';
    expect((await grade({ [end]: `${end} System.out.close();` })).notes).toEqual([]);
  });

  test.skipIf(!IS_LINUX)('for limits that no JVM fits', async () => {
    expect((await grade({}, { processes: 10 })).error).toMatch(/limits are too low.*10 processes/);
  });
});
