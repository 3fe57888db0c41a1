import { loadAssignment } from '@gamemark/assignments';
import type { Assignment } from '@gamemark/games';
import type { ClassEvidence } from '@gamemark/referee';
import type { RunnerOptions } from '@gamemark/runner';
import type { Files } from '../../../../packages/runner/test/support/runner.ts';
import { BEST_LAUNCHER, requestFor, useRunner } from '../../../../packages/runner/test/support/runner.ts';
import { readCases } from '../../../../scripts/cases.ts';
import { inspect } from '../../src/grading/job/play.ts';

export const CASES = readCases();

export function useInspector(waiting?: RunnerOptions['waiting']) {
  const { build } = useRunner({ launcher: BEST_LAUNCHER, waiting });
  return async (wanted: string | Assignment, files: Files, seed = 1) => {
    const assignment = typeof wanted === 'string' ? await loadAssignment(wanted) : wanted;
    const built = await build(files, { limits: assignment.limits });
    if (!built.ok || !built.classes) throw new Error(`No classes: ${JSON.stringify(built)}`);
    const inspecting = inspect(
      { assignment, files: requestFor(files).files, seed, isFinal: false },
      built.classes,
    );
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
