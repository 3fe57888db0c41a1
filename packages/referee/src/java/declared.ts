import type { JavaClass, JavaModifier, Member } from '@gamemark/runner/class-files';
import { CONSTRUCTOR, membersOf, packageOf, signatureOf, simpleName } from '@gamemark/runner/class-files';
import { distance } from 'fastest-levenshtein';
import { ANY, type Declaration, parseDeclaration, type TypeChoice } from '../checks/java-declaration.ts';
import type { JavaRequirement } from '../checks/settings.ts';
import type { Codebase } from './codebase.ts';

/** The student's class for each name that the assignment uses, which may be a stand-in under another name. */
export type NamedClasses = ReadonlyMap<string, JavaClass>;

/** A sentence for each declared part of the requirement that `subject` lacks. */
export function unmetDeclarations(
  requirement: JavaRequirement,
  subject: JavaClass,
  named: NamedClasses,
  codebase: Codebase,
): string[] {
  const name = simpleName(subject.name);
  const neighbour = named.get(requirement.samePackageAs ?? '');
  return [
    ...lacking(requirement.modifiers, subject).map((modifier) => `The class ${name} should be ${modifier}.`),
    ...requirement.inherits
      .filter((parent) => !subject.supertypes.some((type) => fitsType([parent], type, named)))
      .map((parent) => `${name} should extend or implement ${parent}.`),
    ...(neighbour && packageOf(neighbour) !== packageOf(subject)
      ? [`${name} should be in the same package as ${requirement.samePackageAs}.`]
      : []),
    ...declarationsOf(requirement).flatMap((wanted) => unmetMember(wanted, subject, named) ?? []),
    ...requirement.uses.flatMap((use) => unmetUse(use, subject, named, codebase) ?? []),
  ];
}

export function declarationsOf({ members }: JavaRequirement): Declaration[] {
  return members.flatMap((text) => parseDeclaration(text) ?? []);
}

export function fitsName({ kind, name }: Declaration, member: Member): boolean {
  return kind === member.kind && (kind === 'constructor' || name === ANY || name === member.name);
}

export function fitsTypes(
  { type, parameters, isOpen }: Declaration,
  member: Member,
  named: NamedClasses,
): boolean {
  return (
    fitsType(type, member.type, named) &&
    (isOpen || parameters.length === member.parameters.length) &&
    parameters.every((choice, index) => {
      const actual = member.parameters[index];
      return actual !== undefined && fitsType(choice, actual, named);
    })
  );
}

function fitsType(choice: TypeChoice, type: string, named: NamedClasses): boolean {
  return choice.some((name) => name === ANY || name === simpleName(type) || named.get(name)?.name === type);
}

function lacking(wanted: readonly JavaModifier[], { modifiers }: JavaClass | Member): JavaModifier[] {
  return wanted.filter((modifier) => !modifiers.includes(modifier));
}

function unmetMember(wanted: Declaration, subject: JavaClass, named: NamedClasses): string | undefined {
  const members = membersOf(subject, wanted.kind);
  const withName = members.filter((member) => fitsName(wanted, member));
  const fitting = withName.filter((member) => fitsTypes(wanted, member, named));
  if (fitting.some((member) => lacking(wanted.modifiers, member).length === 0)) return undefined;
  if (fitting[0]) {
    const missing = lacking(wanted.modifiers, fitting[0]).join(' and ');
    return `"${signatureOf(fitting[0])}" should be ${missing}.`;
  }
  const isNamed = wanted.name !== ANY && wanted.kind !== 'constructor';
  const near = [...withName, ...members].find(
    ({ name }) =>
      isNamed && distance(name.toLowerCase(), wanted.name.toLowerCase()) <= wanted.name.length / 4,
  );
  const lack = `${simpleName(subject.name)} has no ${wanted.kind} "${wanted.text}".`;
  return near ? `${lack} The nearest is "${signatureOf(near)}".` : lack;
}

function unmetUse(
  use: string,
  subject: JavaClass,
  named: NamedClasses,
  codebase: Codebase,
): string | undefined {
  const isNew = use.startsWith('new ');
  const [className = '', method] = isNew ? [use.slice('new '.length), CONSTRUCTOR] : use.split('.');
  const target = named.get(className);
  // A method that the student left out or misnamed costs where it is declared, and not again here.
  if (target && method && !target.members.some(({ name }) => name === method)) return undefined;
  const isUsed = codebase
    .callsFrom(subject.members)
    .some(({ owner, name }) => fitsType([className], owner, named) && (method ?? name) === name);
  return isUsed ? undefined : `${simpleName(subject.name)} never uses ${use}${method ? '()' : ''}.`;
}
