import { seededRandom } from '@gamemark/engine';
import type { JavaClasses } from '@gamemark/runner';
import type { JavaClass } from '@gamemark/runner/class-files';
import type { SubmissionFile } from '@gamemark/runner/files';
import type { ClassEvidence } from '../checks/class-evidence.ts';
import type { JavaRequirement, Settings } from '../checks/settings.ts';
import { fail, type Verdicts } from '../checks/verdict.ts';
import { Codebase } from './codebase.ts';
import type { NamedClasses } from './declared.ts';
import { Inspection } from './inspection.ts';
import { matchClasses, namesIn } from './match-classes.ts';
import { Probe } from './probe.ts';
import { isUnmet, judgeRequirements } from './requirements.ts';

/** A game's tests of Java classes, by behaviour. `subjects` has the class that each behaviour is asked of. */
export interface ClassTests<Kind extends Settings> {
  testClasses(inspection: Inspection<Kind>, subjects: ReadonlyMap<string, JavaClass>): Promise<Verdicts>;
}

/** Checks a Java submission's classes against the assignment's requirements, by reading and by calling them. */
export async function inspectClasses<Kind extends Settings>(
  classes: JavaClasses,
  { assignment, files, seed }: { assignment: Kind; files: readonly SubmissionFile[]; seed: number },
  game: { tests?: ClassTests<Kind>; launchCheck?: string },
): Promise<ClassEvidence> {
  const evidence: ClassEvidence = { structure: {}, behaviour: {}, advice: [] };
  const { requirements, advice } = assignment.java;
  const all = [...Object.values(requirements), ...Object.values(advice)];
  if (all.length === 0) return evidence;

  const probe = new Probe(classes, assignment.limits);
  try {
    const codebase = new Codebase(classes.compiled);
    const named = matchClasses(all, codebase);
    const inspection = new Inspection(assignment, codebase, probe, seededRandom(seed), files, evidence);
    const tested = (await game.tests?.testClasses(inspection, subjectsOf(all, named))) ?? {};
    const facts = { named, codebase, tested, launchCheck: game.launchCheck };
    evidence.structure = judgeRequirements(requirements, facts);
    const { name = '', message } = evidence.wrongConstant ?? {};
    const [asksForIt] =
      Object.entries(requirements).find(([, { members }]) =>
        members.some((member) => member.endsWith(` ${name}`)),
      ) ?? [];
    if (asksForIt && message) evidence.structure[asksForIt] = fail(message);
    evidence.advice = Object.values(advice).flatMap((each) => (isUnmet(each, facts) ? [each.title] : []));
    evidence.wasCutShort = probe.wasCutShort;
    return evidence;
  } finally {
    await probe.stop();
  }
}

/** The class that each behaviour is asked of. */
function subjectsOf(requirements: readonly JavaRequirement[], named: NamedClasses): Map<string, JavaClass> {
  return new Map(
    requirements.flatMap((requirement) => {
      const [subject] = namesIn(requirement).flatMap((name) => named.get(name) ?? []);
      return requirement.behaviour && subject ? [[requirement.behaviour, subject] as const] : [];
    }),
  );
}
