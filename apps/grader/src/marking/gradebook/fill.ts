import { hasGrade, type Result } from '../../store/result.ts';
import { totalOf } from '../score/score.ts';
import { csvText, numberIn } from '../spreadsheet/cells.ts';
import type { Enrolled, Gradebook } from './gradebook.ts';
import type { Matches } from './match.ts';

export interface Filled {
  csv: string;
  grades: number;
  /** Students whose grade in the gradebook is not ours. */
  differing: { student: Enrolled; ours: number }[];
  locked: Enrolled[];
  /** In the gradebook, with no hand-in. */
  missing: Enrolled[];
  /** Handed in, and not in the gradebook. */
  unmatched: Result[];
}

/** Scales each final score to the gradebook's points. A grade that is already there stays, unless `replace`. */
export function fillGradebook(
  gradebook: Gradebook,
  matches: Matches,
  results: readonly Result[],
  replace: boolean,
): Filled {
  const resultsByRow = new Map(
    results.flatMap((result) => (matches.get(result.id) ?? []).map((row) => [row, result])),
  );
  const grades = new Map<Enrolled, number>();
  const differing: Filled['differing'] = [];
  const locked: Enrolled[] = [];
  for (const student of gradebook.students) {
    const result = resultsByRow.get(student);
    if (!result || !hasGrade(result) || result.maxScore === 0 || student.isExcused) continue;
    const scaled = totalOf([(result.score / result.maxScore) * gradebook.points]);
    // Moodle skips a grade over the maximum.
    const ours = gradebook.layout === 'moodle' ? Math.min(scaled, gradebook.points) : scaled;
    const differs = student.grade !== '' && numberIn(student.grade) !== ours;
    if (student.isLocked) locked.push(student);
    else if (differs) differing.push({ student, ours });
    if (!student.isLocked && (replace || !differs)) grades.set(student, ours);
  }
  return {
    csv: csvText(gradebook.importRows(grades)),
    grades: grades.size,
    differing,
    locked,
    missing: gradebook.students.filter((student) => !resultsByRow.has(student)),
    unmatched: results.filter(({ id }) => !matches.get(id)?.length),
  };
}
