import { stripVTControlCharacters } from 'node:util';
import { skipped } from '@gamemark/referee';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scoreFindings } from '../../src/marking/score/score.ts';
import { classTable } from '../../src/publish/text/class-table.ts';
import { feedbackText } from '../../src/publish/text/feedback-text.ts';
import { compareWording } from '../../src/publish/text/wording-difference.ts';
import { assignment, CRASH, resultWith, SLIP, WRONG_GOOD } from './results.ts';

const faulty = resultWith({
  'good-count': WRONG_GOOD,
  win: CRASH,
  replay: skipped('win'),
  'wording-win': SLIP,
});

test('brief feedback explains the first fault and lists the rest', () => {
  expect(feedbackText(faulty, { brief: true, width: 76 })).toMatchInlineSnapshot(`
    "mastermind: student-01

    Fix this first
    ✗ Good pegs are counted correctly                                       0/30
        Game 2. The secret was 0 1 1 2 3.
          > 1 4 4 4 4
          You got 0 perfect.
          You got 2 good.        ← should be 1
        Likely cause: One peg of the guess is matched against several pegs of
        the secret.
        To see it yourself, set your secret to 0 1 1 2 3 and guess 1 4 4 4 4.

    Then
    ✗ The game is won exactly when the guess is the secret                  0/20
        The program crashed: ArrayIndexOutOfBoundsException.
        At Row.java:2. Blocks 1 more check. For details, add --only win
    ✗ Says "You guessed it."                                                 0/2
        Should be: You guessed it.
                           ^     ^
        You wrote: You guesed it!
                                ^
        For details, add --only wording-win

    ✓ 12 checks passed.

    Score: 32/100
    "
  `);
});

test('full feedback shows the evidence of every fault', () => {
  const text = feedbackText(faulty);
  expect(text).toContain('You got 2 good.        ← should be 1');
  expect(text).toContain('Look at Row.java:2\n      2 | return pegs[5];');
  expect(text).toMatch(
    /1 more check \(16 points\) cannot run:\n +· The player can play again, or stop +0\/16/,
  );
  expect(text).toContain(
    [
      'Should be: You guessed it.',
      '                   ^     ^',
      'You wrote: You guesed it!',
      '                        ^',
    ].join('\n      '),
  );
});

test('colour adds nothing but colour', () => {
  const coloured = feedbackText(faulty, { colour: true });
  expect(coloured).toContain('it\u001b[7m!\u001b[27m');
  expect(stripVTControlCharacters(coloured)).toBe(feedbackText(faulty));
});

test('a check that is blocked through another goes under the first cause', () => {
  const text = feedbackText(resultWith({ runs: CRASH, win: skipped('runs'), replay: skipped('win') }), {
    brief: true,
  });
  expect(text).toContain('2 more checks (36 points) cannot run.');
  expect(text).not.toContain('Then');
});

test('checks that block each other are still shown', () => {
  const text = feedbackText(resultWith({ win: skipped('replay'), replay: skipped('win') }));
  expect(text.match(/Could not be checked/g)).toHaveLength(2);
});

test('shows manual items and every adjustment', () => {
  const text = feedbackText(
    resultWith(
      {},
      {
        manual: [
          { id: 'style', title: 'Style', score: 3, maxScore: 5 },
          { id: 'essay', title: 'Essay', score: null, maxScore: 10 },
        ],
        adjustments: [
          { kind: 'late', text: 'Two days late.', points: -20 },
          { kind: 'override', text: 'Replay was marked again.', points: 1 },
          { kind: 'comment', text: 'Well done.', points: 0 },
        ],
      },
    ),
  );
  expect(text).toContain('• Style: 3/5\n• Essay: not marked yet (10 points)');
  expect(text).toContain(
    '• Two days late. (-20 points)\n• Replay was marked again. (+1 point)\n• Well done.\n',
  );
});

const errored = scoreFindings(
  'student-02',
  { verdicts: {}, holds: [], notes: [], error: 'No javac.', isTransient: true },
  assignment,
);

test('our own failure is told once, and never as a zero', () => {
  const text = feedbackText(errored);
  expect(text.match(/No javac/g)).toHaveLength(1);
  expect(text).not.toMatch(/\b0\//);
});

test('the class table lines up wide names, and counts only final scores', () => {
  const held = resultWith(
    { win: CRASH },
    { name: '学生三', status: 'review', reasons: ['Written in Python.'] },
  );
  expect(
    classTable([faulty, errored, held, resultWith({}, { id: 'student-04', excused: true })]),
  ).toMatchInlineSnapshot(`
    "Student      Score  Status   Problems
    student-01  32/100  graded   good-count, win, wording-win
    student-02       –  error    No javac.
    学生三      80/100  review   Written in Python.
    student-04       –  excused

    4 submissions: 1 graded (median 32%), 1 held for review, 1 that Gamemark failed to grade, 1 excused.
    "
  `);
});

test('the pieces of a wording slip make up both lines, and differ only when the lines do', () => {
  const line = fc.stringMatching(/^[ab .!]{1,30}$/);
  fc.assert(
    fc.property(line, line, (expected, actual) => {
      const lines = compareWording({ expected, actual });
      expect(lines.map(({ pieces }) => pieces.map(({ text }) => text).join(''))).toEqual([expected, actual]);
      expect(lines.some(({ pieces }) => pieces.some(({ differs }) => differs))).toBe(expected !== actual);
    }),
    { seed: 1 },
  );
});
