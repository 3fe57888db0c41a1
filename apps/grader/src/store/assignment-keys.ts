// Which changes to an assignment can change what a job finds.
import { type Assignment, gameOf } from '@gamemark/games';
import { isSource, type SubmissionFile } from '@gamemark/runner/files';
import { digestOf } from './digest.ts';

/** Saved digests have these optional checks first and in this order, whatever the game. */
const FIRST_OPTIONAL = ['welcome', 'figure', 'hides-secret'];

/** What a job may know. Points are applied afterwards, so that changing them needs no replay. */
export function withoutPoints(assignment: Assignment): Assignment {
  // An optional check exists only while it is given points, so the job must know that it has some.
  const optional = gameOf(assignment)
    .checks(assignment)
    .flatMap(({ id, isOptional }) => (isOptional ? id : []));
  const chosen = [...FIRST_OPTIONAL, ...optional]
    .filter((id) => id in assignment.points)
    .map((id) => [id, 0]);
  return { ...assignment, points: Object.fromEntries(chosen), manual: {}, late: null };
}

/** A digest of what the assignment checks. Titles and names are left out: they are shown, not checked. */
export function checksKey(assignment: Assignment): string {
  const { java, files, samples } = assignment;
  const { markedList } = gameOf(assignment);
  const untitled = (items: object): unknown[] =>
    Object.entries(items).map(([id, item]) => [id, { ...item, title: undefined }]);
  const checks = {
    ...withoutPoints(assignment),
    name: undefined,
    title: undefined,
    java: { ...java, requirements: untitled(java.requirements), advice: untitled(java.advice) },
    files: untitled(files),
    samples: samples.map(({ text }) => text),
    ...(markedList && { [markedList]: untitled(Reflect.get(assignment, markedList)) }),
  };
  return digestOf(JSON.stringify(checks));
}

/** Whether a saved `key` is of these checks. Release 0.1.0 saved a digest of the titles and names too. */
export function isKeyOf(key: string, assignment: Assignment): boolean {
  return key === checksKey(assignment) || key === digestOf(JSON.stringify(withoutPoints(assignment)));
}

/** The few titles and names that do reach one student's findings. */
export function wordsInFindings(assignment: Assignment, files: readonly SubmissionFile[]): string {
  const sources = files.filter(({ path }) => isSource(path));
  // Advice is shown by its title, and the assignment's name may help to choose among several programs.
  const hasJava = sources.some(({ path }) => /\.java$/i.test(path));
  const advice = hasJava ? Object.values(assignment.java.advice).map(({ title }) => title) : [];
  const { entryHints } = gameOf(assignment).programHints(assignment);
  return JSON.stringify([advice, sources.length > 1 && entryHints]);
}
