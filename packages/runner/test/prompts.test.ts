import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Prompts } from '../src/conversation/prompts.ts';

function taught(replies: string[], mayPause = false) {
  const prompts = new Prompts(['Guess {turn}: '], mayPause);
  for (const reply of replies) prompts.learn(reply);
  return prompts;
}

test('a learnt prompt needs no wait, whatever its counter and blanks', () => {
  const prompts = taught(['Hit!\n_ a _  Letter 10: ', 'Hit!\n_ a _  Letter 11: ']);
  expect(prompts.patience('Hit!\nb a _  Letter 12: ')).toBe(0);
});

test('words not seen before earn a short wait', () => {
  expect(taught(['You got 1.\nNext?\n']).patience('You got 5.\nNext?\n')).toBeGreaterThan(0);
});

test('silence, and text that is no prompt, wait longest; longer still if the source can sleep', () => {
  const [stated = 0, other = 0, silence = 0] = ['Guess 3: ', 'Welcome\n', ''].map((text) =>
    taught([]).patience(text),
  );
  expect(stated).toBeLessThan(other);
  expect(other).toBeLessThan(silence);
  expect(taught([], true).patience('Welcome\n')).toBeGreaterThan(3000);
});

test('no proper beginning of a reply that was seen passes for a whole one', () => {
  const piece = fc.constantFrom('Next?', '\n', '> ', '---\n', 'You got 1', ' ');
  const reply = fc.array(piece, { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(fc.array(reply, { minLength: 1, maxLength: 8 }), (replies) => {
      const prompts = taught([...replies, ...replies]);
      for (const whole of replies)
        for (let cut = 0; cut < whole.length; cut++)
          expect(prompts.patience(whole.slice(0, cut))).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 200 },
  );
});
