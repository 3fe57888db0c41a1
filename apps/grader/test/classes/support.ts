import { type Assignment, loadAssignment } from '@gamemark/assignments';
import { seededRandom } from '@gamemark/engine';
import type { WorkshopOptions } from '../../src/build/workshop-types.ts';
import { inspectClasses } from '../../src/classes/inspect-classes.ts';
import type { ClassEvidence } from '../../src/judge/class-evidence.ts';
import { readCases } from '../support/cases.ts';
import { BEST_LAUNCHER, type Files, requestFor, useWorkshop } from '../support/workshop.ts';

export const CASES = readCases();

export function useInspector(waiting?: WorkshopOptions['waiting']) {
  const { build } = useWorkshop({ launcher: BEST_LAUNCHER, waiting });
  return async (wanted: string | Assignment, files: Files, seed = 1) => {
    const assignment = typeof wanted === 'string' ? await loadAssignment(wanted) : wanted;
    const built = await build(files, { limits: assignment.limits });
    if (!built.ok || !built.classes) throw new Error(`No classes: ${JSON.stringify(built)}`);
    const inspecting = inspectClasses(built.classes, assignment, requestFor(files).files, seededRandom(seed));
    return inspecting.finally(() => built.dispose());
  };
}

/** A case's files, with each key of `edits` replaced by its value. */
export function sourcesOf(assignment: string, edits: Record<string, string> = {}, name = 'correct-java') {
  const { files = [] } = CASES.find((each) => each.assignment === assignment && each.name === name) ?? {};
  const sources = files.map(({ path, bytes }) => [path, Buffer.from(bytes).toString()]);
  for (const [find, replacement] of Object.entries(edits)) {
    const source = sources.find(([, text]) => text.includes(find));
    if (!source) throw new Error(`No file has "${find}".`);
    source[1] = source[1].replace(find, () => replacement);
  }
  return Object.fromEntries(sources);
}

/** Each check that did not pass, with its status. */
export function lapsesIn({ structure, behaviour }: ClassEvidence) {
  const lapses = Object.entries({ ...structure, ...behaviour }).filter(([, { status }]) => status !== 'pass');
  return Object.fromEntries(lapses.map(([id, { status }]) => [id, status]));
}
