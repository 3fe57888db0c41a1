import { fail } from '@gamemark/referee';
import { handInCode } from '../store/hand-in-code.ts';
import type { Course } from './course.ts';
import type { Unmarked } from './mark.ts';
import { finderOf } from './spreadsheet/find-by-id.ts';

const NOTHING = 'Nothing was handed in.';

/** The students in the gradebook who handed in nothing, but whom an override gives a grade. */
export function missingWithOverride({ gradebook, matches, adjustments }: Course): Unmarked[] {
  if (!gradebook) return [];
  const handedIn = new Set([...matches.values()].flat());
  const findEnrolled = finderOf(gradebook.students, ({ id, otherIds }) => [id, ...otherIds]);
  const students = adjustments.unplaced.flatMap(({ id, field, handIn }) => {
    const student = field === 'override' ? findEnrolled(id) : undefined;
    // A row with another code is about a hand-in that has since left the download.
    const isMeant =
      student && !handedIn.has(student) && [undefined, handInCode(student.id, [])].includes(handIn);
    return isMeant ? [student] : [];
  });
  return [...new Set(students)].map(({ id, name }) => ({
    identity: { id, name, layout: gradebook.layout },
    intake: { handIn: handInCode(id, []), paths: [], problems: [], notes: [] },
    findings: { verdicts: { build: fail(NOTHING) }, holds: [NOTHING], notes: [], isTransient: false },
    isMissing: true,
  }));
}
