import { type Assignment, rubricOf } from '@gamemark/games';
import { totalOf } from '../score/score.ts';
import { titleKey } from '../spreadsheet/read-sheet.ts';

/** A column of an adjustments file. */
export interface Column {
  /** `manual:ID`, `check:ID`, or the title of a fixed column. */
  field: string;
  /** The template uses the first. */
  titles: string[];
  value: 'label' | 'text' | 'yes-no' | { least: number; most: number };
}

export const ID_TITLES = ['id', 'student id'];

/** The template's columns, in order. */
export function templateColumns(assignment: Assignment): Column[] {
  const automatic = totalOf(rubricOf(assignment).map(({ points }) => points));
  const fixed = (value: Column['value'], field: string, ...others: string[]): Column => ({
    field,
    titles: [field, ...others],
    value,
  });
  return [
    { field: 'id', titles: ID_TITLES, value: 'label' },
    fixed('label', 'name', 'student', 'full name'),
    fixed('label', 'hand-in'),
    ...Object.entries(assignment.manual).map(([id, item]) => pointsColumn('manual', { id, ...item })),
    fixed({ least: 0, most: automatic }, 'override'),
    fixed({ least: -automatic, most: automatic }, 'extra points'),
    fixed({ least: 0, most: 366 }, 'days late', 'late days'),
    fixed('yes-no', 'excused'),
    fixed('yes-no', 'release', 'released'),
    fixed('text', 'comment', 'comments'),
    fixed('text', 'graded file'),
  ];
}

/** What each title of a header means, if anything. A check's id makes a column that overrides that check. */
export function columnsOf(titles: readonly string[], assignment: Assignment): (Column | undefined)[] {
  const known = [
    ...templateColumns(assignment),
    ...rubricOf(assignment).map((item) => pointsColumn('check', item)),
  ];
  const squeezed = (title: string): string => titleKey(title).replaceAll(' ', '');
  return titles.map((title) =>
    isOwnColumn(title)
      ? undefined
      : known.find((column) => column.titles.some((each) => squeezed(each) === squeezed(title))),
  );
}

/** The instructor's own notes, which are kept and never read. */
export function isOwnColumn(title: string): boolean {
  return title.trim().startsWith('#');
}

function pointsColumn(
  kind: string,
  { id, title, points }: { id: string; title: string; points: number },
): Column {
  return { field: `${kind}:${id}`, titles: [id, title], value: { least: 0, most: points } };
}
