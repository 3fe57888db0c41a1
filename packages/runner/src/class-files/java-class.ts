export const JAVA_MODIFIERS = [
  'public',
  'protected',
  'private',
  'static',
  'non-static',
  'final',
  'abstract',
] as const;

export type JavaModifier = (typeof JAVA_MODIFIERS)[number];

/** A field or method that some code names. Types and owners are binary names, such as `java.lang.String[]`. */
export interface Reference {
  owner: string;
  name: string;
  parameters: readonly string[];
}

export interface Member extends Reference {
  kind: 'field' | 'constructor' | 'method';
  type: string;
  /** Its types as the class file writes them, such as `(I)Z`. */
  descriptor: string;
  modifiers: readonly JavaModifier[];
  /** Made by the compiler: the body of a lambda, a static initialiser, a link to an outer class. */
  isSynthetic: boolean;
  /** The outer class, for a constructor of an inner class: a first argument that the source does not show. */
  outer?: string;
  /** One for each place in its code. */
  calls: readonly Reference[];
  writes: readonly Reference[];
}

export interface JavaClass {
  name: string;
  modifiers: readonly JavaModifier[];
  supertypes: readonly string[];
  members: readonly Member[];
  /** Every field and method that its code names. */
  references: readonly Reference[];
}

export const CONSTRUCTOR = '<init>';

export function simpleName(binaryName: string): string {
  return binaryName.replace(/^.*[.$](?=.)/, '');
}

export function packageOf({ name }: JavaClass): string {
  return name.slice(0, Math.max(0, name.lastIndexOf('.')));
}

export function membersOf({ members }: JavaClass, kind: Member['kind']): Member[] {
  return members.filter((member) => member.kind === kind && !member.isSynthetic);
}

export function isStatic({ modifiers }: Member): boolean {
  return modifiers.includes('static');
}

export function takes({ parameters }: Reference, ...types: string[]): boolean {
  return parameters.join() === types.join();
}

export function isWholeNumber(type: string): boolean {
  return ['int', 'long', 'short', 'byte', 'java.lang.Integer'].includes(type);
}

export function isRandomGenerator({ type }: Member): boolean {
  return /^java\..*Random(Generator)?$/.test(type);
}

/** As in a sentence: `wrongCount`, `Row(int[])` or `guess(char)`. */
export function nameOf({ kind, owner, name, parameters }: Member): string {
  if (kind === 'field') return name;
  return `${kind === 'constructor' ? simpleName(owner) : name}(${parameters.map(simpleName).join(', ')})`;
}

/** As the student declared it. */
export function signatureOf(member: Member): string {
  const modifiers = member.modifiers.filter((modifier) => modifier !== 'non-static');
  const type = member.kind === 'constructor' ? [] : [simpleName(member.type)];
  return [...modifiers, ...type, nameOf(member)].join(' ');
}
