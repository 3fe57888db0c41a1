import { groupBy, InputError } from '@gamemark/engine';
import type { Identity } from '../../intake/student.ts';
import { finderOf } from '../spreadsheet/find-by-id.ts';
import { titleKey } from '../spreadsheet/read-sheet.ts';
import type { Enrolled, Gradebook } from './gradebook.ts';

/** The rows that each hand-in's grade goes to, by its id: one, or a Moodle team's. */
export type Matches = Map<string, Enrolled[]>;

export function matchStudents(gradebook: Gradebook, identities: readonly Identity[]): Matches {
  const { students, file } = gradebook;
  const byOwnId = finderOf(students, ({ id }) => [id]);
  const byAnyId = finderOf(students, ({ id, otherIds }) => [id, ...otherIds]);
  const byOtherId = finderOf(students, ({ otherIds }) => otherIds);
  const teams = groupBy(students, ({ group = '' }) => titleKey(group));
  const rowsOf = ({ id, name = '', layout }: Identity): Enrolled[] | Enrolled | undefined => {
    // One system's numbers mean nothing in another.
    if (layout !== gradebook.layout) return layout ? byOtherId(id) : byAnyId(id);
    const row = byOwnId(id);
    if (!gradebook.mayHaveTeams) return row;
    // Moodle names a team's folder by the group's number, which may be some participant's too.
    const team = titleKey(name) ? teams.get(titleKey(name)) : undefined;
    return team ?? (row && mayBeSamePerson(name, row) ? row : undefined);
  };
  const matches: Matches = new Map(
    identities.map((identity) => [identity.id, [rowsOf(identity) ?? []].flat()]),
  );

  const owners = new Map<Enrolled, string>();
  for (const [id, rows] of matches)
    for (const row of rows) {
      if (owners.has(row))
        throw new InputError(
          `${file}, row ${row.row.number}: both "${owners.get(row)}" and "${id}" are this student's hand-in. Remove one.`,
        );
      owners.set(row, id);
    }
  if (owners.size === 0)
    throw new InputError(
      `No student in ${file} has the id of a hand-in, such as "${identities[0]?.id}". Use the gradebook of the same course and assignment; an anonymous Canvas download has no ids to match.`,
    );
  return matches;
}

/** Blind marking leaves only the word "Participant", which the row's first cell has too. */
function mayBeSamePerson(name: string, { name: listed, row }: Enrolled): boolean {
  const wordsOf = (text: string): string[] =>
    titleKey(text.normalize('NFD').replace(/\p{M}/gu, '')).split(' ');
  const known = wordsOf(`${listed} ${row.cells[0]}`).join('');
  return listed === '' || wordsOf(name).some((word) => !/^\d+$/.test(word) && known.includes(word));
}
