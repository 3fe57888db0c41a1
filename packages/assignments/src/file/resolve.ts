import { type Assignment, type Data, GAMES, type Mistake, rubricOf, section } from '@gamemark/games';
import { fitPoints } from './fit-points.ts';
import { checkJava } from './java-settings.ts';
import type { AssignmentFile } from './schema.ts';

/** Reads in what well-formed settings name, and fills in what they leave out. `own` is the last file's part. */
export async function resolve(
  file: AssignmentFile,
  own: Data,
  parent?: Assignment,
): Promise<Assignment | Mistake[]> {
  const mistakes: Mistake[] = [];
  const { format: _, ...settings } = file;
  const files = Object.entries(file.files).map(([id, { title, patterns }]) => [
    id,
    { title: title ?? `The hand-in includes ${patterns.join(' or ')}`, patterns },
  ]);
  const { resolve: resolveOwnKeys } = await GAMES[file.game].loadSettings();
  const assignment = {
    ...settings,
    title: file.title ?? file.name,
    files: Object.fromEntries(files),
    java: file.languages.includes('java') ? file.java : { ...file.java, requirements: {}, advice: {} },
    ...(await resolveOwnKeys(file, { own, parent, mistakes })),
  } as unknown as Assignment;
  const fitted = fitPoints(
    assignment,
    Object.keys(section(own, 'points')),
    'remove' in own ? (file.remove ?? []) : [],
  );
  mistakes.push(...fitted.mistakes, ...checkJava(assignment));
  if (mistakes.length > 0) return mistakes;
  const resolved = { ...assignment, points: fitted.points };
  // A removal of what no longer exists would be a mistake in the one file that a bundle holds.
  const ids = rubricOf({ ...resolved, remove: [] }).map(({ id }) => id);
  return file.remove ? { ...resolved, remove: file.remove.filter((id) => ids.includes(id)) } : resolved;
}
