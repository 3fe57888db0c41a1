import {
  ANY,
  type Declaration,
  type JavaModifier,
  type JavaRequirement,
  parseDeclaration,
  type TypeChoice,
} from '@gamemark/assignments';
import { distance } from 'fastest-levenshtein';
import type { Codebase } from './codebase.ts';
import {
  CONSTRUCTOR,
  type JavaClass,
  type Member,
  membersOf,
  packageOf,
  signatureOf,
  simpleName,
} from './java-class.ts';

/** The student's class for each name that the assignment uses, which may be a stand-in under another name. */
export type Cast = ReadonlyMap<string, JavaClass>;

/** A sentence for each declared part of the requirement that `subject` lacks. */
export function unmetDeclarations(
  requirement: JavaRequirement,
  subject: JavaClass,
  cast: Cast,
  codebase: Codebase,
): string[] {
  const name = simpleName(subject.name);
  const neighbour = cast.get(requirement.samePackageAs ?? '');
  return [
    ...lacking(requirement.modifiers, subject).map((modifier) => `The class ${name} should be ${modifier}.`),
    ...requirement.inherits
      .filter((parent) => !subject.supertypes.some((type) => fitsType([parent], type, cast)))
      .map((parent) => `${name} should extend or implement ${parent}.`),
    ...(neighbour && packageOf(neighbour) !== packageOf(subject)
      ? [`${name} should be in the same package as ${requirement.samePackageAs}.`]
      : []),
    ...declarationsOf(requirement).flatMap((wanted) => unmetMember(wanted, subject, cast) ?? []),
    ...requirement.uses.flatMap((use) => unmetUse(use, subject, cast, codebase) ?? []),
  ];
}

export function declarationsOf({ members }: JavaRequirement): Declaration[] {
  return members.flatMap((text) => parseDeclaration(text) ?? []);
}

export function fitsName({ kind, name }: Declaration, member: Member): boolean {
  return kind === member.kind && (kind === 'constructor' || name === ANY || name === member.name);
}

export function fitsTypes({ type, parameters, isOpen }: Declaration, member: Member, cast: Cast): boolean {
  return (
    fitsType(type, member.type, cast) &&
    (isOpen || parameters.length === member.parameters.length) &&
    parameters.every((choice, index) => {
      const actual = member.parameters[index];
      return actual !== undefined && fitsType(choice, actual, cast);
    })
  );
}

function fitsType(choice: TypeChoice, type: string, cast: Cast): boolean {
  return choice.some((name) => name === ANY || name === simpleName(type) || cast.get(name)?.name === type);
}

function lacking(wanted: readonly JavaModifier[], { modifiers }: JavaClass | Member): JavaModifier[] {
  return wanted.filter((modifier) => !modifiers.includes(modifier));
}

function unmetMember(wanted: Declaration, subject: JavaClass, cast: Cast): string | undefined {
  const members = membersOf(subject, wanted.kind);
  const named = members.filter((member) => fitsName(wanted, member));
  const fitting = named.filter((member) => fitsTypes(wanted, member, cast));
  if (fitting.some((member) => lacking(wanted.modifiers, member).length === 0)) return undefined;
  if (fitting[0]) {
    const missing = lacking(wanted.modifiers, fitting[0]).join(' and ');
    return `"${signatureOf(fitting[0])}" should be ${missing}.`;
  }
  const isNamed = wanted.name !== ANY && wanted.kind !== 'constructor';
  const near = [...named, ...members].find(
    ({ name }) =>
      isNamed && distance(name.toLowerCase(), wanted.name.toLowerCase()) <= wanted.name.length / 4,
  );
  const lack = `${simpleName(subject.name)} has no ${wanted.kind} "${wanted.text}".`;
  return near ? `${lack} The nearest is "${signatureOf(near)}".` : lack;
}

function unmetUse(use: string, subject: JavaClass, cast: Cast, codebase: Codebase): string | undefined {
  const isNew = use.startsWith('new ');
  const [className = '', method] = isNew ? [use.slice('new '.length), CONSTRUCTOR] : use.split('.');
  const target = cast.get(className);
  // A method that the student left out or misnamed costs where it is declared, and not again here.
  if (target && method && !target.members.some(({ name }) => name === method)) return undefined;
  const isUsed = codebase
    .callsFrom(subject.members)
    .some(({ owner, name }) => fitsType([className], owner, cast) && (method ?? name) === name);
  return isUsed ? undefined : `${simpleName(subject.name)} never uses ${use}${method ? '()' : ''}.`;
}
