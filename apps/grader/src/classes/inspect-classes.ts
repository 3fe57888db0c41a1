import { type Assignment, JAVA_BEHAVIOURS, type JavaRequirement } from '@gamemark/assignments';
import type { Random } from '@gamemark/engine';
import type { JavaClasses } from '../build/workshop-types.ts';
import type { SubmissionFile } from '../intake/submission.ts';
import type { ClassEvidence } from '../judge/class-evidence.ts';
import { fail, type Verdicts } from '../judge/verdict.ts';
import { castClasses, namesIn } from './cast.ts';
import { Codebase } from './codebase.ts';
import type { Cast } from './declared.ts';
import { testWordClass } from './hangman/behaviours.ts';
import { Inspection } from './inspection.ts';
import type { JavaClass } from './java-class.ts';
import { testRowClasses } from './mastermind/behaviours.ts';
import { Probe } from './probe.ts';
import { isUnmet, judgeRequirements } from './requirements.ts';

/** Checks a Java submission's classes against the assignment's requirements, by reading and by calling them. */
export async function inspectClasses(
  classes: JavaClasses,
  assignment: Assignment,
  files: readonly SubmissionFile[],
  random: Random,
): Promise<ClassEvidence> {
  const evidence: ClassEvidence = { structure: {}, behaviour: {}, advice: [] };
  const { requirements, advice } = assignment.java;
  const all = [...Object.values(requirements), ...Object.values(advice)];
  if (all.length === 0) return evidence;

  const probe = new Probe(classes, assignment.limits);
  try {
    const codebase = new Codebase(classes.compiled);
    const cast = castClasses(all, codebase);
    const inspect = <Kind extends Assignment>(kind: Kind): Inspection<Kind> =>
      new Inspection(kind, codebase, probe, random, files, evidence);
    const subjects = subjectsOf(all, cast);
    let tested: Verdicts = {};
    if (assignment.game === 'mastermind') tested = await testRowClasses(inspect(assignment), subjects);
    if (assignment.game === 'hangman') {
      const [subject] = JAVA_BEHAVIOURS.hangman.flatMap((behaviour) => subjects.get(behaviour) ?? []);
      if (subject) tested = await testWordClass(inspect(assignment), subject);
    }

    const facts = {
      cast,
      codebase,
      tested,
      launchCheck: assignment.game === 'dialogues' ? undefined : 'runs',
    };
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
function subjectsOf(requirements: readonly JavaRequirement[], cast: Cast): Map<string, JavaClass> {
  return new Map(
    requirements.flatMap((requirement) => {
      const [subject] = namesIn(requirement).flatMap((name) => cast.get(name) ?? []);
      return requirement.behaviour && subject ? [[requirement.behaviour, subject] as const] : [];
    }),
  );
}
