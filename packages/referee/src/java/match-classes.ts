import { type JavaClass, simpleName } from '@gamemark/runner/class-files';
import { ANY } from '../checks/java-declaration.ts';
import type { JavaRequirement } from '../checks/settings.ts';
import type { Codebase } from './codebase.ts';
import { declarationsOf, fitsName, fitsTypes, type NamedClasses } from './declared.ts';

/**
 * Finds each class that the requirements name, in any package and nested or not. Where no class has the name,
 * one with at least half of the declared members stands in, so that a wrong name costs once.
 */
export function matchClasses(requirements: readonly JavaRequirement[], codebase: Codebase): NamedClasses {
  const named = new Map<string, JavaClass>();
  const isPlayed = ({ members }: JavaClass): boolean => members.some((member) => codebase.isPlayed(member));
  const likeness = (name: string, candidate: JavaClass): number => {
    const wanted = requirements
      .filter((requirement) => namesIn(requirement).includes(name))
      .flatMap(declarationsOf)
      .filter((declaration) => declaration.name !== ANY);
    const trial = new Map([...named, [name, candidate]]);
    const met = wanted.filter((each) =>
      candidate.members.some((member) => fitsName(each, member) && fitsTypes(each, member, trial)),
    );
    return met.length / Math.max(1, wanted.length);
  };
  const choose = (name: string, candidates: readonly JavaClass[]): void => {
    // Likeness runs from 0 to 1, so a class that the game uses always outranks one that it does not.
    const rank = (each: JavaClass): number => likeness(name, each) + (isPlayed(each) ? 2 : 0);
    const [best] = candidates.toSorted((one, other) => rank(other) - rank(one));
    if (best) named.set(name, best);
  };

  const called = (name: string): JavaClass[] =>
    codebase.classes.filter((each) => simpleName(each.name) === name);
  for (const name of new Set(requirements.flatMap(namesIn))) choose(name, called(name));
  const claimed = [...named.values()];
  for (const [name, ...others] of requirements.map(namesIn)) {
    if (name === undefined || named.has(name)) continue;
    const alike = codebase.classes.filter(
      (each) => simpleName(each.name).toLowerCase() === name.toLowerCase() || likeness(name, each) >= 0.5,
    );
    const free = alike.filter((each) => !claimed.includes(each));
    choose(name, free.length > 0 || others.length > 0 ? free : alike);
  }
  return named;
}

export function namesIn(requirement: JavaRequirement): string[] {
  return [requirement.class].flat();
}
