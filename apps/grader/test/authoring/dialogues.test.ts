import type { DialoguesAssignment, Strictness } from '@gamemark/assignments';
import { escapeMarks } from '@gamemark/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { judgeDialogues } from '../../src/dialogues/judge-dialogues.ts';
import { Matcher } from '../../src/dialogues/matcher.ts';
import { BEST_LAUNCHER, useWorkshop } from '../support/workshop.ts';
import { load } from './support.ts';

function matches(strictness: Strictness, expected: string, printed: string) {
  return new Matcher(strictness, [expected, 'Wrong!']).mismatch(expected, printed) === undefined;
}

describe('matching', () => {
  test.each([
    ['text', 'Sum: 5\nBye', '~ Welcome ~\n\nSum:5 Bye\ndebug x=1\n', true],
    ['text', 'Sum: 5', 'Sum: 55', false],
    ['text', 'Sum: 5', 'Sum: -5', false],
    ['text', 'Sum: 5', 'Sum: 5.0', false],
    ['text', '7 - 2 = 5', '7-2=5', true],
    ['text', 'Sum: 5', 'sum: 5', false],
    ['text', 'prime', 'not prime', false],
    ['text', 'Correct!', 'Correct!\nWrong!', false],
    ['text', '3\n2\n1', '3\n2\n1\n0', false],
    ['text', '*\n**', '*\n**\n***', false],
    ['text', 'one\ntwo', 'two\none', false],
    ['words', 'Sum: 5.', 'SUM = 5.0', true],
    ['words', 'Sum: 50', 'Sum: 5.0', false],
    ['words', 'Sum: 5', 'Sum: -5', false],
    ['exact', 'a  b\n', 'a b\n', false],
    ['exact', 'a\n', 'Welcome\na\n', false],
    ['exact', 'a {{any}}\n{{...}}\nz\n', 'a b c\nz\n', true],
    ['exact', 'a\n{{...}}\nz\n', 'a\nb\nc\nz\n', true],
    ['text', '{{0.3 +- 0.1}}C', '0.4C', true],
    ['text', '{{0.3 +- 0.1}}C', '0.41C', false],
    ['text', '{{1500 +- 1%}}', '1.51e3', true],
    ['text', 'Hi {{word}}!', 'Hi Zoë!', true],
    ['text', 'Hi {{word}}!', 'Hi !', false],
    ['text', 'Took {{number}} s', 'Took many s', false],
    ['text', 'From {{any}} on', 'From here\nand there on', false],
  ] as const)('under %s, %j against %j is %s', (strictness, expected, printed, result) => {
    expect(matches(strictness, expected, printed)).toBe(result);
  });

  test('any output follows its own recording', () => {
    const output = fc.string({ unit: fc.constantFrom(...'ab1.-[]{}\\* \n'), maxLength: 30 });
    fc.assert(
      fc.property(fc.constantFrom<Strictness>('words', 'text', 'exact'), output, (strictness, printed) =>
        matches(strictness, escapeMarks(printed), printed),
      ),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('with a real program', () => {
  const { program } = useWorkshop({ launcher: BEST_LAUNCHER });
  const doubling = (number: number, settings = {}) => ({
    text: `Number: [[${number}]]\nTwice: ${2 * number}\n`,
    ...settings,
  });
  const answering = (code: string) => `process.stdout.write('Number: ');
    require('readline').createInterface({ input: process.stdin }).once('line', (line) => { ${code} });`;
  const RIGHT = "console.log('Twice:', 2 * line); process.exit();";

  async function judge(dialogues: object[], source: string) {
    const assignment = (await load(JSON.stringify({ dialogues }))) as DialoguesAssignment;
    const real = await program({ 'main.js': source }, { limits: { cpuSeconds: 2 } });
    let timeOuts = 0;
    const start = async (launch, patience) => {
      const conversation = await real.start(launch, patience);
      const counted = (reply) => {
        if (reply.ending?.kind === 'limit' && patience === 'full') timeOuts++;
        return reply;
      };
      return {
        opening: conversation.opening,
        type: (line) => conversation.type(line).then(counted),
        closeInput: (patience) => conversation.closeInput(patience).then(counted),
        stop: () => conversation.stop(),
      };
    };
    const byId = await judgeDialogues(assignment, { mayPause: false, mayReadClock: false, start });
    const verdicts = assignment.dialogues.map(({ id }) => byId[id]);
    return { verdicts, statuses: verdicts.map((verdict) => verdict?.status), timeOuts };
  }

  test('a failure shows what was typed, printed and right, unless it is hidden', async () => {
    const { verdicts } = await judge(
      [doubling(4), doubling(777, { hidden: true })],
      answering("console.log('Twice:', 3 * line); process.exit();"),
    );
    expect(verdicts[0]?.evidence).toMatchObject({
      transcript: [{ text: 'Number:' }, { kind: 'typed', text: '4' }, { text: 'Twice: 12' }],
      wording: { expected: 'Twice: 8', actual: 'Twice: 12' },
    });
    expect(verdicts[1]?.status).toBe('fail');
    expect(JSON.stringify(verdicts[1])).not.toMatch(/\d|Twice/);
  });

  test('the exit code counts', async () => {
    const dialogues = [0, 3, 'any'].map((exitCode) => doubling(1, { exitCode }));
    const { statuses } = await judge(dialogues, answering(RIGHT.replace('exit()', 'exit(3)')));
    expect(statuses).toEqual(['fail', 'pass', 'pass']);
  });

  test('a crash is no exit code', async () => {
    const { verdicts } = await judge(
      [doubling(1, { exitCode: 1 })],
      answering("console.log('Twice: 2'); null.x;"),
    );
    expect(verdicts[0]).toMatchObject({
      message: expect.stringContaining('crashed'),
      evidence: { location: { line: 2 } },
    });
  });

  test('ending too soon fails', async () => {
    const { verdicts } = await judge([{ text: 'Number: [[1]]\nTwice: 2\n[[more]]\n' }], answering(RIGHT));
    expect(verdicts[0]?.message).toContain('ended too soon');
  });

  test('a program without prompts may read all of its input first', async () => {
    const source =
      "for (const n of require('fs').readFileSync(0, 'utf8').trim().split('\\n')) console.log(2 * n);";
    expect(
      (await judge([{ text: '[[1]]\n2\n[[2]]\n4\n' }, { text: '[[1]]\n3\n' }], source)).statuses,
    ).toEqual(['pass', 'fail']);
  });

  describe('after the end of input', () => {
    const sum = (code: string) =>
      `const lines = require('fs').readFileSync(0, 'utf8').trim().split('\\n'); ${code}`;
    const total = (number: number, settings = {}) => ({ text: `[[${number}]]\nLines: 1\n`, ...settings });

    test('a program has the time of any reply', async () => {
      const source = sum("setTimeout(() => console.log('Lines:', lines.length), 1500);");
      expect((await judge([total(1), total(2, { exitCode: 'any' })], source)).statuses).toEqual([
        'pass',
        'pass',
      ]);
    });

    test.each([0, 'any'])('a crash is named, with the output so far (exit code %s)', async (exitCode) => {
      const { verdicts } = await judge([total(1, { exitCode })], sum("console.log('Adding'); null.x;"));
      expect(verdicts[0].message).toMatch(/^When its input ended, the program crashed: TypeError/);
      expect(verdicts[0].evidence.transcript).toContainEqual({ kind: 'printed', text: 'Adding' });
    });

    test('a hang is named, and gets the full limits twice at most', async () => {
      const { verdicts, statuses, timeOuts } = await judge([total(1), total(2), total(3)], sum('for (;;);'));
      expect(verdicts[0].message).toContain('kept computing for more than 2 seconds');
      expect({ statuses, timeOuts }).toEqual({ statuses: ['fail', 'fail', 'skipped'], timeOuts: 2 });
    });

    test('a program that wanted more is told so, unless it need not end', async () => {
      const source = answering("console.log('Twice: 2'); process.stdin.on('end', () => null.x);");
      const { verdicts, statuses } = await judge([doubling(1), doubling(1, { exitCode: 'any' })], source);
      expect(statuses).toEqual(['fail', 'pass']);
      expect(verdicts[0].message).toMatch(/waited for more input. When the input ended, it crashed/);
    });
  });

  test('a program that always hangs gets the full limits twice at most', async () => {
    const { statuses, timeOuts } = await judge(
      [1, 2, 1, 3].map((number) => doubling(number)),
      answering('for (;;);'),
    );
    expect({ statuses, timeOuts }).toEqual({ statuses: ['fail', 'fail', 'skipped', 'skipped'], timeOuts: 2 });
  });

  test('a hang on one input costs no other dialogue, even a slow one', async () => {
    const source = answering(
      `while (line === '1'); setTimeout(() => { ${RIGHT} }, line === '2' ? 1500 : 0);`,
    );
    expect(
      (
        await judge(
          [1, 2, 3].map((number) => doubling(number)),
          source,
        )
      ).statuses,
    ).toEqual(['fail', 'pass', 'pass']);
  });
});
