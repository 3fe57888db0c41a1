import { notApplicable, skipped, undecided } from '@gamemark/referee';
import fc from 'fast-check';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { describe, expect, test } from 'vitest';
import { FORMATS } from '../../src/publish/formats.ts';
import { classTable } from '../../src/publish/text/class-table.ts';
import type { Result } from '../../src/store/result.ts';
import { assignment, HOSTILE, resultSaying, resultWith, WRONG_GOOD } from './results.ts';
import { classReportHtml } from './whole-report.ts';

const options = { title: 'Mastermind' };
const { json, ...readable } = FORMATS;
const outputs = {
  ...readable,
  brief: (result: Result) => FORMATS.text(result, { ...options, brief: true }),
  table: (result: Result) => classTable([result]),
  report: (result: Result) => classReportHtml({ assignment, students: [{ result }] }),
};
const OBEYED = /(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029\ufffe\uffff]/u;

describe.each(Object.entries(outputs))('%s', (_, output) => {
  test('holds no character that a terminal or page would obey', async () => {
    const texts = fc.string({
      unit: fc.oneof(fc.constantFrom(...HOSTILE), fc.string({ unit: 'binary', maxLength: 1 })),
    });
    await fc.assert(
      fc.asyncProperty(texts, async (text) => {
        expect(await output(resultSaying(text), options)).not.toMatch(OBEYED);
      }),
      { seed: 1, numRuns: 20, examples: [[HOSTILE]] },
    );
  });

  test.each(['x', 'x\n'])('cuts a flood of %j short', async (unit) => {
    const flooded = { ...resultSaying(unit.repeat(1_000_000)), adjustments: [] };
    expect((await output(flooded, options)).length).toBeLessThan(200_000);
  });
});

test.each(['text', 'html', 'markdown'] as const)(
  "%s never cuts an instructor's comment short",
  async (format) => {
    const adjustments = [
      { kind: 'comment' as const, text: `${'Well done. '.repeat(1000)}Finally.`, points: 0 },
    ];
    expect(await FORMATS[format](resultWith({}, { adjustments }), options)).toContain('Finally.');
  },
);

test('JSON keeps every character, escaping those that a terminal would obey', async () => {
  const text = await json(resultSaying(HOSTILE));
  expect(text).not.toMatch(OBEYED);
  expect(JSON.parse(text)).toEqual(resultSaying(HOSTILE));
});

test('JUnit has a case for each check, and totals that agree', async () => {
  const result = resultWith({
    'good-count': WRONG_GOOD,
    win: skipped('good-count'),
    replay: notApplicable('No replay.'),
    'random-secret': undecided('Too few games.'),
    runs: { status: 'error', message: 'The disk is full.' },
  });
  const parser = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '' });
  const { testcase, ...totals } = parser.parse(await FORMATS.junit(result)).testsuites.testsuite;
  expect(totals).toMatchObject({
    tests: `${result.checks.length}`,
    failures: '2',
    errors: '1',
    skipped: '2',
  });
  expect(testcase).toHaveLength(result.checks.length);
  const good = testcase.find(({ name }) => name.startsWith('good-count'));
  expect(good.classname).toBe('mastermind.logic');
  expect(good.failure['#text']).toContain('> 1 4 4 4 4');
});

test("a student's text is no markup in JUnit", async () => {
  const xml = await FORMATS.junit(resultSaying(HOSTILE));
  expect(XMLValidator.validate(xml)).toBe(true);
  expect(xml).not.toMatch(/<img|<script|<!--|]]>/);
  expect(xml).toContain('&amp;amp;');
});

test("in Markdown, a student's text is only ever in a code block", async () => {
  const markdown = await FORMATS.markdown(resultSaying(HOSTILE), options);
  const blocks = markdown.trimEnd().split('\n\n');
  const prose = blocks.filter((block) => !block.split('\n').every((line) => line.startsWith('    ')));
  expect(markdown).toContain('<img');
  expect(prose.join('\n')).not.toMatch(/<img|```|\[a]/);
  expect(prose[0]).toBe('## Mastermind: 34/84');
});
