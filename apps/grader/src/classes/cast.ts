import { ANY, type JavaRequirement } from '@gamemark/assignments';
import type { Codebase } from './codebase.ts';
import { type Cast, declarationsOf, fitsName, fitsTypes } from './declared.ts';
import { type JavaClass, simpleName } from './java-class.ts';

/**
 * Finds each class that the requirements name, in any package and nested or not. Where no class has the name,
 * one with at least half of the declared members stands in, so that a wrong name costs once.
 */
export function castClasses(requirements: readonly JavaRequirement[], codebase: Codebase): Cast {
  const cast = new Map<string, JavaClass>();
  const isPlayed = ({ members }: JavaClass): boolean => members.some((member) => codebase.isPlayed(member));
  const likeness = (name: string, candidate: JavaClass): number => {
    const wanted = requirements
      .filter((requirement) => namesIn(requirement).includes(name))
      .flatMap(declarationsOf)
      .filter((declaration) => declaration.name !== ANY);
    const trial = new Map([...cast, [name, candidate]]);
    const met = wanted.filter((each) =>
      candidate.members.some((member) => fitsName(each, member) && fitsTypes(each, member, trial)),
    );
    return met.length / Math.max(1, wanted.length);
  };
  const choose = (name: string, candidates: readonly JavaClass[]): void => {
    const rank = (each: JavaClass): number => likeness(name, each) + (isPlayed(each) ? 2 : 0);
    const [best] = candidates.toSorted((one, other) => rank(other) - rank(one));
    if (best) cast.set(name, best);
  };

  for (const name of new Set(requirements.flatMap(namesIn))) {
    choose(
      name,
      codebase.classes.filter((each) => simpleName(each.name) === name),
    );
  }
  const claimed = [...cast.values()];
  for (const [name, ...others] of requirements.map(namesIn)) {
    if (name === undefined || cast.has(name)) continue;
    const alike = codebase.classes.filter(
      (each) => simpleName(each.name).toLowerCase() === name.toLowerCase() || likeness(name, each) >= 0.5,
    );
    const free = alike.filter((each) => !claimed.includes(each));
    choose(name, free.length > 0 || others.length > 0 ? free : alike);
  }
  return cast;
}

export function namesIn(requirement: JavaRequirement): string[] {
  return [requirement.class].flat();
}
