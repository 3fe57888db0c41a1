import { type Assignment, type Mistake, recordedListOf, rubricOf, suggest } from '@gamemark/games';
import type { Group } from '@gamemark/referee';

/** For a check that no file gives points, and that has no usual points of its own. */
const GROUP_POINTS: Record<Exclude<Group, 'wording'>, number> = {
  build: 0,
  logic: 5,
  structure: 2,
  'hand-in': 2,
};
const WORDING_POINTS = 10;

/** Gives points to exactly the checks that exist. Inherited points of other checks drop out. */
export function fitPoints(
  assignment: Assignment,
  ownIds: readonly string[],
  ownRemovals: readonly string[],
): { points: Record<string, number>; mistakes: Mistake[] } {
  const rubric = rubricOf(assignment);
  const points: Record<string, number> = {};
  for (const { id, group, usualPoints } of rubric) {
    const given = assignment.points[id];
    if (group === 'wording') points.wording = assignment.points.wording ?? WORDING_POINTS;
    const value = group === 'wording' ? given : (given ?? usualPoints ?? GROUP_POINTS[group]);
    if (value !== undefined) points[id] = value;
  }
  const checkIds = rubric.map(({ id }) => id);
  const ids = [...new Set([...checkIds, ...Object.keys(points)])];
  const unknown = ownIds
    .filter((id) => !ids.includes(id))
    .map((id) => ({
      path: ['points', id],
      message: `This assignment has no check "${id}". ${suggest(id, ids)}`,
    }));
  const removable = rubricOf({ ...assignment, remove: [] }).flatMap(({ id, group }) =>
    group === 'build' ? [] : id,
  );
  const unremovable = ownRemovals
    .filter((id) => !removable.includes(id))
    .map((id) => ({
      path: ['remove'],
      message: `There is no check "${id}" to remove. ${suggest(id, removable)}`,
    }));
  const shared = [...checkIds, ...Object.keys(assignment.manual)]
    .filter((id, index, all) => all.indexOf(id) < index)
    .map((id) => ({
      path: [
        id in assignment.manual ? 'manual' : id in assignment.files ? 'files' : recordedListOf(assignment),
        id,
      ],
      message: `Two items have the id "${id}". Give one of them another.`,
    }));
  return { points, mistakes: [...unknown, ...unremovable, ...shared] };
}
