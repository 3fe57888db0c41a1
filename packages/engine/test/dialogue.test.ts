import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  escapeMarks,
  parsePlaceholder,
  splitPlaceholders,
  unescapeMarks,
} from '../src/dialogue/placeholder.ts';
import { fillTemplate } from '../src/dialogue/template.ts';
import { parseTranscript, recordedText } from '../src/dialogue/transcript.ts';

const text = (characters: string) => fc.string({ unit: fc.constantFrom(...characters), maxLength: 12 });

test('any output, once escaped, reads back from a transcript as it was printed', () => {
  const printed = text('[]{}\\a \n');
  const exchanges = fc.array(fc.record({ typed: text('[]a 1'), printed }), { maxLength: 4 });
  fc.assert(
    fc.property(printed, exchanges, (opening, exchanges) => {
      const escaped = {
        opening: escapeMarks(opening),
        exchanges: exchanges.map(({ typed, printed }) => ({ typed, printed: escapeMarks(printed) })),
      };
      expect(parseTranscript(recordedText({ opening, exchanges }))).toEqual(escaped);
      expect(splitPlaceholders(escaped.opening)).toHaveLength(1);
      expect(unescapeMarks(escaped.opening)).toBe(opening);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a template keeps the slots that it has no value for', () => {
  expect(fillTemplate('{good} of {holes} {x', { good: 0 })).toBe('0 of {holes} {x');
});

test.each([
  [' Number ', { kind: 'number' }],
  ['...', { kind: 'lines' }],
  ['-40', { kind: 'near', value: '-40', tolerance: 0 }],
  ['98.6 ± .5', { kind: 'near', value: '98.6', tolerance: 0.5 }],
  ['-200+/-1%', { kind: 'near', value: '-200', tolerance: 2 }],
  ['name', undefined],
  ['1,5', undefined],
])('{{%s}} is %j', (inside, placeholder) => {
  expect(parsePlaceholder(inside)).toEqual(placeholder);
});
