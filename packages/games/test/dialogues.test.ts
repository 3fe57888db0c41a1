import { recordedText, straighten } from '@gamemark/engine';
import type { Strictness } from '@gamemark/referee';
import { visibleText } from '@gamemark/referee/reading';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadAssignment } from '../../assignments/src/index.ts';
import { folderWith, load } from '../../assignments/test/support.ts';
import { BEST_LAUNCHER, useRunner } from '../../runner/test/support/runner.ts';
import type { DialoguesAssignment } from '../src/dialogues/assignment/spec.ts';
import { Matcher } from '../src/dialogues/referee/matcher.ts';
import { referee } from '../src/dialogues/referee/referee.ts';

function matches(strictness: Strictness, expected: string, printed: string) {
  return new Matcher({ strictness }, [expected, 'Wrong!']).mismatch(expected, printed) === undefined;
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
    ['text', 'Win ✔️ 👨‍👩‍👧 می‌روم', 'Win ✔️ 👨‍👩‍👧 می‌روم', true],
    ['text', '{{1152921504606846976}}', '1152921504606846976.0', true],
    ['text', '{{1152921504606846976}}', '1152921504606846975', false],
    ['text', '{{1152921504606846976 +- 1}}', '1152921504606846975', true],
    ['text', '{{9007199254740993}}', '9007199254740992', false],
    ['text', '{{3.14159265358979323846}}', '3.14159265358979323847', false],
    ['text', '{{0.3}}', '0.30000000000000004', true],
    ['text', '{{0}}', '1e-999999999', false],
    ['text', '£{{1234.5 +- 0.1}}.', '£1,234.50.', true],
    ['words', 'Total {{-1234567}}', 'Total: -1,234,567', true],
    ['exact', '{{1234.5}} {{number}} {{5}}', '1.234,5 1,000 +5', true],
    ['text', '{{1}},{{234}}', '1,234', true],
    ['text', '{{1234}}', '12,34', false],
    ['words', '3 < 5', '3 > 5', false],
    ['words', 'x <= y', 'x < y', false],
    ['words', '{{3}} + {{5}} = 8', '3 * 5 = 8', false],
    ['words', '3 + 5 = 8', '=> 3+5=8!', true],
    ['words', 'Hello 🙂', 'Hello 🙁', false],
    ['words', 'Hello 🙂', '🎉 hello 🙂🙂', true],
    ['words', '=== Menu ===\n> Press <Enter> now', '*** menu ***\n-----\nPress Enter now', true],
    ['words', 'Correct!', 'Correct!\n*** Wrong! ***', false],
  ] as const)('under %s, %j against %j is %s', (strictness, expected, printed, result) => {
    expect(matches(strictness, expected, printed)).toBe(result);
  });

  test('letter case can be ignored while symbols count', () => {
    const matcher = new Matcher({ strictness: 'text', ignore: ['case'] }, []);
    expect(['SUM: 5', 'Sum = 5'].map((printed) => !matcher.mismatch('Sum: 5', printed))).toEqual([
      true,
      false,
    ]);
  });

  test("any program's own recording passes as its dialogue", async () => {
    const pieces = [
      ...'aZ17.,-+<=[]{}\\*? \t\n\r\n’—é\u0301\u00a0\u200d\u200c\ufe0f\u202e\ufeff🙂✔م語',
      ...[
        '[[',
        ']]',
        '{{',
        '}}',
        '{{any}}',
        '...',
        '1,000',
        '1e9',
        '\x1b[31m',
        '\x1b[2J',
        '\x1b',
        '\x07',
        '\0',
        '\x9b',
      ],
    ];
    const text = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12 });
    const typed = fc.string({ unit: fc.constantFrom(...'a1 []{}’é🙂'), maxLength: 5 });
    const script = fc.record({
      opening: text,
      exchanges: fc.array(fc.record({ typed, printed: text }), { maxLength: 3 }),
    });
    const passes = fc.asyncProperty(
      fc.constantFrom('words', 'text', 'exact'),
      script,
      async (strictness, { opening, exchanges }) => {
        const replies = [opening, ...exchanges.map(({ printed }) => printed)];
        const replyAt = (turn) => ({
          text: replies[turn],
          ending: turn === exchanges.length ? { kind: 'exit', code: 0 } : undefined,
        });
        const heard = [];
        const start = async () => ({
          opening: replyAt(0),
          type: async (line) => replyAt(heard.push(line)),
          stop: async () => {},
        });
        const recorded = recordedText({
          opening: visibleText(opening),
          exchanges: exchanges.map((each) => ({ ...each, printed: visibleText(each.printed) })),
        });
        fc.pre(recorded.trim() !== '');
        const folder = folderWith({
          'assignment.yaml': `strictness: ${strictness}\ndialogues: [a.txt]`,
          'a.txt': recorded,
        });
        const { verdicts } = await referee({ start }, await loadAssignment(folder));
        expect(verdicts.a.status).toBe('pass');
        expect(heard).toEqual(exchanges.map((each) => straighten(each.typed)));
      },
    );
    await fc.assert(passes, { seed: 1, numRuns: Number(process.env.GAMEMARK_PROPERTY_RUNS ?? 400) });
  });
});

describe('with a real program', () => {
  const { program } = useRunner({ launcher: BEST_LAUNCHER });
  const doubling = (number: number, settings = {}) => ({
    text: `Number: [[${number}]]\nTwice: ${2 * number}\n`,
    ...settings,
  });
  const answering = (code: string) => `process.stdout.write('Number: ');
    require('readline').createInterface({ input: process.stdin }).once('line', (line) => { ${code} });`;
  const RIGHT = "console.log('Twice:', 2 * line); process.exit();";

  async function judge(dialogues: object[], source: string) {
    const assignment = (await load(JSON.stringify({ dialogues }))) as DialoguesAssignment;
    const real = await program({ 'main.js': source }, { limits: { cpuSeconds: 1 } });
    let timeOuts = 0;
    const start = async (launch) => {
      const conversation = await real.start(launch);
      const counted = (reply) => {
        if (reply.ending?.kind === 'limit') timeOuts++;
        return reply;
      };
      return {
        opening: conversation.opening,
        type: (line) => conversation.type(line).then(counted),
        closeInput: (patience) => conversation.closeInput(patience).then(counted),
        stop: () => conversation.stop(),
      };
    };
    const { verdicts: byId, notes } = await referee({ ...real, start }, assignment);
    const verdicts = assignment.dialogues.map(({ id }) => byId[id]);
    return { verdicts, notes, statuses: verdicts.map((verdict) => verdict?.status), timeOuts };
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
      expect(verdicts[0].message).toMatch(/^When its input ended, the program crashed \(TypeError/);
      expect(verdicts[0].evidence.transcript).toContainEqual({ kind: 'printed', text: 'Adding' });
    });

    test('a hang is named, and is waited for once for the same input', async () => {
      const { verdicts, statuses, timeOuts } = await judge([total(1), total(2), total(1)], sum('for (;;);'));
      expect(verdicts[0].message).toContain('kept computing for more than 1 seconds');
      expect({ statuses, timeOuts }).toEqual({ statuses: ['fail', 'fail', 'fail'], timeOuts: 2 });
    });

    test('a program that wanted more is told so, unless it need not end', async () => {
      const source = answering("console.log('Twice: 2'); process.stdin.on('end', () => null.x);");
      const { verdicts, statuses } = await judge([doubling(1), doubling(1, { exitCode: 'any' })], source);
      expect(statuses).toEqual(['fail', 'pass']);
      expect(verdicts[0].message).toMatch(/waited for more input. When the input ended, it crashed/);
    });
  });

  test('hangs cost no other dialogue, even a slow one, in any order', async () => {
    const source = answering(`while (line < 3); setTimeout(() => { ${RIGHT} }, 2500);`);
    const statusesOf = async (numbers) =>
      (
        await judge(
          numbers.map((number) => doubling(number)),
          source,
        )
      ).statuses;
    expect(await statusesOf([1, 2, 3])).toEqual(['fail', 'fail', 'pass']);
    expect(await statusesOf([3, 2, 1])).toEqual(['pass', 'fail', 'fail']);
  });

  test('a line that costs nothing gets a note, unless the dialogue is hidden', async () => {
    const source = answering(`console.log('-----'); console.log('Got', line); ${RIGHT}`);
    expect(await judge([doubling(1), doubling(777, { hidden: true })], source)).toMatchObject({
      statuses: ['pass', 'pass'],
      notes: ['The program prints lines that the dialogues do not have: "Got 1".'],
    });
  });

  describe('with exitCode: any', () => {
    const guessing = (
      code,
    ) => `console.log('Welcome'); const ask = () => process.stdout.write('1. Guess\\nYour guess: ');
      require('readline').createInterface({ input: process.stdin }).on('line', (line) => { ${code}; ask(); }); ask();`;
    const dialogue = {
      exitCode: 'any',
      text: 'Welcome\n1. Guess\nYour guess: [[0]]\nLow\n1. Guess\nYour guess: [[9]]\nHigh\n',
    };

    test.each([
      ['ask again', "console.log(line < 5 ? 'Low' : 'High')", 'pass'],
      ['not give a second answer', "console.log(line < 5 ? 'Low' : 'High\\nLow')", 'fail'],
    ])('a program may %s', async (_, code, status) => {
      expect((await judge([dialogue], guessing(code))).statuses).toEqual([status]);
    });
  });
});

test("a dialogue's id names it", async () => {
  const { dialogues } = await load('dialogues: [{ id: twice, text: a }]');
  expect(dialogues[0].title).toBe('Follows the dialogue "twice"');
});
