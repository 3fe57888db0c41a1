import type { Identity } from '../intake/student.ts';
import type { Adjustments } from '../marking/adjustments/load-adjustments.ts';
import type { Adjustment } from '../marking/adjustments/read-adjustments.ts';
import type { Filled } from '../marking/gradebook/fill.ts';
import type { Marked } from '../marking/mark.ts';
import type { Notice } from '../store/result.ts';

export function who({ id, name }: Pick<Identity, 'id' | 'name'>): string {
  return name ? `${name} (${id})` : id;
}

export function adjustmentNotices(marked: readonly Marked[], { files, unplaced }: Adjustments): Notice[] {
  const cell = ({ title, value, place }: Adjustment): string =>
    `${title} ${value === true ? 'yes' : JSON.stringify(value)} (${place})`;
  return [
    {
      title: 'Adjustments that disagree, so none of them is applied',
      items: marked.flatMap(({ result, decisions }) =>
        decisions.conflicts.map((cells) => `${who(result)}: ${cells.map(cell).join(' conflicts with ')}`),
      ),
    },
    {
      title:
        'Adjustments made for an earlier hand-in, and not applied. To keep one, put the new code in its "hand-in" cell',
      items: marked.flatMap(({ result, decisions }) =>
        decisions.outdated.map((each) => `${who(result)}, now ${result.handIn}: ${cell(each)}`),
      ),
    },
    {
      title: 'Adjustments for students with no hand-in here',
      items: unplaced.map((each) => `${each.id}: ${cell(each)}`),
    },
    {
      title: 'Columns that were not read',
      items: files.flatMap(({ sheet, unread }) => unread.map((title) => `"${title}" in ${sheet.file}`)),
    },
  ];
}

export function gradebookNotices(
  { differing, locked, missing, unmatched }: Filled,
  isReplacing: boolean,
): Notice[] {
  return [
    {
      title: isReplacing
        ? 'The gradebook has another grade, which the import replaces'
        : 'The gradebook has another grade, which stays unless you pass --replace-grades',
      items: differing.map(({ student, ours }) => `${who(student)}: ${student.grade} there, ${ours} here`),
    },
    { title: 'Handed in, but not in the gradebook', items: unmatched.map(who) },
    { title: 'The LMS takes no grade for these students', items: locked.map(who) },
    {
      title: 'Missing: handed in nothing, so no grade',
      items: missing.filter(({ isExcused }) => !isExcused).map(who),
    },
    { title: 'Excused, and handed in nothing', items: missing.filter(({ isExcused }) => isExcused).map(who) },
  ];
}
