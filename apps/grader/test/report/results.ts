import { loadAssignment } from '@gamemark/assignments';
import { rubricOf } from '@gamemark/games';
import { fail, pass, type Verdicts } from '@gamemark/referee';
import { scoreFindings } from '../../src/marking/score/score.ts';
import type { Result } from '../../src/store/result.ts';

export const assignment = {
  ...(await loadAssignment('mastermind')),
  title: 'Mastermind',
  files: {},
  points: { 'perfect-count': 20, 'good-count': 30, win: 20, replay: 16, wording: 14 },
};
assignment.java = { ...assignment.java, requirements: {} };

/** A result out of 100 that passes every check but those given. */
export function resultWith(verdicts: Verdicts = {}, more: Partial<Result> = {}): Result {
  const passes = Object.fromEntries(rubricOf(assignment).map(({ id }) => [id, pass('As it should be.')]));
  const findings = { verdicts: { ...passes, ...verdicts }, holds: [], notes: [], isTransient: false };
  return { ...scoreFindings('student-01', findings, assignment), ...more };
}

export const WRONG_GOOD = fail('Game 2. The secret was 0 1 1 2 3.', {
  hint: 'One peg of the guess is matched against several pegs of the secret.',
  evidence: {
    transcript: [
      { kind: 'typed', text: '1 4 4 4 4' },
      { kind: 'printed', text: 'You got 0 perfect.' },
      { kind: 'printed', text: 'You got 2 good.', note: 'should be 1' },
    ],
    reproduce: 'To see it yourself, set your secret to 0 1 1 2 3 and guess 1 4 4 4 4.',
  },
});

export const SLIP = fail('This line differs from the handout.', {
  evidence: { wording: { expected: 'You guessed it.', actual: 'You guesed it!' } },
});

export const CRASH = fail('The program crashed: ArrayIndexOutOfBoundsException.', {
  evidence: { location: { file: 'Row.java', line: 2, code: '    return pegs[5];' } },
});

export const HOSTILE =
  '</script><img src=x onerror="window.hacked=1"><!--<script>\u001b[2J\u001b]0;x\u0007\u009b\u0000\r\u202e\ud800]]>&amp;\n```\n# [a](b) |';

/** A result with `text` wherever a student could put text. */
export function resultSaying(text: string): Result {
  const evidence = {
    transcript: (['typed', 'printed', 'call', 'gap'] as const).map((kind) => ({ kind, text, note: text })),
    wording: { expected: 'You guessed it.', actual: text },
    location: { file: text, line: 1, code: text },
    output: text,
    reproduce: text,
  };
  const failure = fail(text, { hint: text, evidence });
  return resultWith(
    { 'good-count': failure, win: failure, replay: { status: 'not-applicable', message: text } },
    {
      id: text,
      name: text,
      status: 'review',
      reasons: [text],
      notes: [text],
      transcript: evidence.transcript,
      adjustments: [{ kind: 'comment', text, points: 0 }],
    },
  );
}
