import type { Assignment } from '../assignment.ts';
import { allChecksOf, type Group, rubricOf } from '../rubric.ts';
import { type Mistake, suggest } from './mistake.ts';

/** For a check that no file gives points: by its id, or else by its group. */
const USUAL_POINTS: Record<string, number> = {
  'perfect-count': 12,
  'good-count': 15,
  reveal: 15,
  'first-character': 2,
  'miss-count': 12,
  win: 8,
};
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
  for (const { id, group } of rubric) {
    const given = assignment.points[id];
    if (group === 'wording') points.wording = assignment.points.wording ?? WORDING_POINTS;
    const value = group === 'wording' ? given : (given ?? USUAL_POINTS[id] ?? GROUP_POINTS[group]);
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
  const removable = allChecksOf(assignment).flatMap(({ id, group }) => (group === 'build' ? [] : id));
  const unremovable = ownRemovals
    .filter((id) => !removable.includes(id))
    .map((id) => ({
      path: ['remove'],
      message: `There is no check "${id}" to remove. ${suggest(id, removable)}`,
    }));
  const shared = [...checkIds, ...Object.keys(assignment.manual)]
    .filter((id, index, all) => all.indexOf(id) < index)
    .map((id) => ({
      path: [id in assignment.manual ? 'manual' : id in assignment.files ? 'files' : 'dialogues', id],
      message: `Two items have the id "${id}". Give one of them another.`,
    }));
  return { points, mistakes: [...unknown, ...unremovable, ...shared] };
}
