import type { Settings } from './settings.ts';

export type Group = 'build' | 'logic' | 'wording' | 'structure' | 'hand-in';

/** One thing that is marked. */
export interface Check {
  id: string;
  group: Group;
  title: string;
  /** What it is worth where no file says, if not the usual points of its group. */
  usualPoints?: number;
  /** Its share of points that several checks have together. */
  points?: number;
  /** Students learn its result, and nothing else about it. */
  hidden?: boolean;
  /** It is marked only where a file gives it points. */
  isOptional?: boolean;
  /** Where it is not marked, a failure is still shown as a note. */
  isAdvice?: boolean;
  /** Only this very game can pass it, so a pass tells the game from a student's other programs. */
  isCore?: boolean;
  /** Which unseen checks a failure can account for, if not all: none, or those that need more than one game. */
  blocks?: 'nothing' | 'later-games';
  needsLaterGames?: boolean;
  /** It judges how random the secrets are, so a clock that we failed to seed could fail it. */
  testsDraws?: boolean;
}

export interface RubricItem extends Check {
  points: number;
}

/** The game's own `checks` among those that every assignment has, less any that the assignment leaves out. */
export function rubricWith(assignment: Settings, checks: readonly Check[]): RubricItem[] {
  const { java, files, points, remove } = assignment;
  const titled = (group: Group, items: Record<string, { title: string }>): Check[] =>
    Object.entries(items).map(([id, { title }]) => ({ id, group, title }));
  return [
    ...titled('build', { build: { title: 'The program builds' } }),
    ...checks.filter(({ id, isOptional }) => !isOptional || points[id] !== undefined),
    ...titled('structure', java.requirements),
    ...titled('hand-in', files),
  ]
    .filter(({ id, title }) => title !== '' && !remove?.includes(id))
    .map((check) => ({ ...check, points: check.points ?? points[check.id] ?? 0 }));
}
