import { fillTemplate } from '@gamemark/engine';
import type { Remark } from '../judges/excerpt.ts';
import type { Occasion } from '../judges/wording-judge.ts';
import type { LineReader } from '../reading/line-reader.ts';

/** Every printing of a stated line that is missing or differs, where grading stops at the first. */
export function wordingSlips<Id extends string>(
  reader: LineReader<Id>,
  occasions: Iterable<Occasion<Id>>,
): Remark[] {
  return [...occasions].flatMap(({ line, step, values, text = step.text }) => {
    const stated = reader.lines[line];
    if (!stated?.stated || reader.isWordedRightly(line, text)) return [];
    const expected = fillTemplate(stated.text, values()).trim().replaceAll('\n', ' ');
    const on = reader.closest(line, expected, text);
    return [{ step, on, note: `${on === undefined ? 'missing' : 'should say'}: ${expected}` }];
  });
}
