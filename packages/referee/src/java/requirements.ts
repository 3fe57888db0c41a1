import { simpleName } from '@gamemark/runner/class-files';
import type { JavaRequirement } from '../checks/settings.ts';
import { fail, pass, skipped, undecided, type Verdict, type Verdicts } from '../checks/verdict.ts';
import type { Codebase } from './codebase.ts';
import { declarationsOf, type NamedClasses, unmetDeclarations } from './declared.ts';
import { namesIn } from './match-classes.ts';

interface Facts {
  named: NamedClasses;
  codebase: Codebase;
  /** By the name of the behaviour. */
  tested: Verdicts;
  /** The logic check that a missing `main` fails, if the assignment has just one. */
  launchCheck: string | undefined;
}

/** A missing or misnamed class fails the first requirement that names it, and no other. */
export function judgeRequirements(requirements: Record<string, JavaRequirement>, facts: Facts): Verdicts {
  const entries = Object.entries(requirements);
  const firstNaming = (name: string): string | undefined =>
    entries.find(([, requirement]) => namesIn(requirement)[0] === name)?.[0];
  const blockerOf = (name: string): string | undefined =>
    facts.named.has(name) ? undefined : firstNaming(name);

  const judge = (id: string, requirement: JavaRequirement): Verdict => {
    const names = namesIn(requirement);
    const [first = ''] = names;
    const attempts = names.flatMap((name) => {
      const subject = facts.named.get(name);
      if (!subject) return [];
      const actual = simpleName(subject.name);
      const isMisnamed = actual !== name && firstNaming(name) === id;
      const misnaming = isMisnamed ? [`There is no class ${name}. We checked ${actual} in its place.`] : [];
      return [[...misnaming, ...unmetDeclarations(requirement, subject, facts.named, facts.codebase)]];
    });
    const [problems] = attempts.sort((one, other) => one.length - other.length);
    if (!problems) {
      const blocker = blockerOf(first) ?? id;
      return blocker === id ? fail(`There is no class ${names.join(' or ')}.`) : skipped(blocker);
    }
    if (problems.length === 0) return judgeBehaviour(requirement, facts.tested);

    const [blocker] = requirement.uses.flatMap((use) => blockerOf(use.replace(/^new |\..*/g, '')) ?? []);
    if (blocker && blocker !== id) return skipped(blocker);
    const asksForMain = declarationsOf(requirement).some(({ name }) => name === 'main');
    const cannotRun = asksForMain && facts.codebase.mains().length === 0;
    return cannotRun && facts.launchCheck ? skipped(facts.launchCheck) : fail(problems.join(' '));
  };
  return Object.fromEntries(entries.map(([id, requirement]) => [id, judge(id, requirement)]));
}

/** For advice, which says nothing about a class that is missing or misnamed. */
export function isUnmet(requirement: JavaRequirement, { named, codebase, tested }: Facts): boolean {
  const subjects = namesIn(requirement).flatMap((name) => named.get(name) ?? []);
  return (
    subjects.length > 0 &&
    (subjects.every((subject) => unmetDeclarations(requirement, subject, named, codebase).length > 0) ||
      judgeBehaviour(requirement, tested).status === 'fail')
  );
}

function judgeBehaviour({ behaviour }: JavaRequirement, tested: Verdicts): Verdict {
  if (!behaviour) return pass('It is as the assignment asks.');
  return tested[behaviour] ?? undecided(`The behaviour "${behaviour}" cannot be tested in this assignment.`);
}
