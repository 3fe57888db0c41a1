import { openRunner, type Runner } from '@gamemark/runner';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lacks } from '../../../../packages/runner/test/support/programs.ts';
import { readCases } from '../../../../scripts/cases.ts';
import { declaredOutcome, gradeCase, outcomeOf } from '../support/cases.ts';

const TOOLS = { '.java': 'javac', '.py': 'python3', '.c': 'gcc', '.cpp': 'g++' };
/** The portable way waits out every silent reply, which takes minutes for a program that hangs or reads too little. */
const TIMEOUT = 900_000;
const cases = readCases();

test('there are at least 80 submissions', () => {
  expect(cases.length).toBeGreaterThanOrEqual(80);
});

describe.each([
  { way: 'default', launcher: 'bubblewrap' },
  { way: 'kernel', waiting: 'kernel', launcher: 'bubblewrap' },
  { way: 'portable', waiting: 'portable', launcher: 'none' },
] as const)('the $way way of waiting', ({ way, ...options }) => {
  let runner: Runner;
  beforeAll(async () => {
    runner = await openRunner(options);
  });
  afterAll(() => runner.close());

  const isKernel = way !== 'portable';
  const differs = ({ files }: (typeof cases)[number]) =>
    way !== 'default' || files.some(({ path }) => /\.(java|py)$/.test(path));
  for (const each of cases.filter(differs).filter(({ needs }) => isKernel || !needs.includes('terminal'))) {
    const tools = Object.entries(TOOLS)
      .filter(([extension]) => each.files.some(({ path }) => path.endsWith(extension)))
      .map(([, tool]) => tool);
    const needed = [
      ...tools,
      ...(isKernel ? ['bwrap'] : []),
      ...(each.needs.includes('terminal') ? ['script'] : []),
    ];
    test
      .skipIf(lacks(...needed))
      .concurrent(`${each.assignment}/${each.name}`, { timeout: TIMEOUT }, async () => {
        const result = await gradeCase(each, runner);
        const failures = result.checks.filter(({ status }) => status === 'fail');
        const said = [...result.reasons, ...failures.map(({ id, message }) => `${id}: ${message}`)].join(
          '\n',
        );
        expect(outcomeOf(result, each), said).toEqual(declaredOutcome(each));
        expect(result.notes.join('\n')).toContain(each.note ?? '');
      });
  }
});
