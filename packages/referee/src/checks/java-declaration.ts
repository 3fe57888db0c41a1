import { JAVA_MODIFIERS, type JavaModifier } from '@gamemark/runner/class-files';

/** Stands for a name or a type that the student may choose. */
export const ANY = 'any';

/** The simple names of the types that will do, such as `['Row', 'int[]']`. */
export type TypeChoice = readonly string[];

/** A member as an assignment asks for it. */
export interface Declaration {
  text: string;
  kind: 'field' | 'constructor' | 'method';
  modifiers: readonly JavaModifier[];
  type: TypeChoice;
  name: string;
  parameters: readonly TypeChoice[];
  /** Whether further parameters may follow. */
  isOpen: boolean;
}

const NAME = String.raw`[\p{L}_$][\p{L}\d_$]*`;
const TYPE = String.raw`${NAME}(?:\.${NAME})*(?:\[\])*`;
const CHOICE = String.raw`${TYPE}(?:\|${TYPE})*`;
const MODIFIER = JAVA_MODIFIERS.join('|');
const MEMBER = new RegExp(
  String.raw`^((?:(?:${MODIFIER}) )*)(?:(${CHOICE}) )?(${NAME})((?:\[\])*)(?:\((.*)\))?$`,
  'u',
);
const PARAMETER = new RegExp(String.raw`^(?:final )?(${CHOICE})(?: ${NAME}((?:\[\])*))?$`, 'u');

/** Reads a member written as in Java, such as `private char[] progress`; `undefined` when it is none. */
export function parseDeclaration(text: string): Declaration | undefined {
  const [, modifiers = '', type, name, brackets = '', list] = MEMBER.exec(tidy(text)) ?? [];
  if (name === undefined || (type === undefined && list === undefined)) return undefined;
  if (JAVA_MODIFIERS.some((modifier) => modifier === type)) return undefined;
  const written = list ? list.split(',') : [];
  const isOpen = written.at(-1) === '...';
  const parameters: TypeChoice[] = [];
  for (const parameter of isOpen ? written.slice(0, -1) : written) {
    const [, choice, more = ''] = PARAMETER.exec(parameter.replace(/(?<=\S)\.\.\. ?/, '[] ').trim()) ?? [];
    if (choice === undefined) return undefined;
    parameters.push(typesOf(choice, more));
  }
  const callable = type === undefined ? 'constructor' : 'method';
  return {
    text: text.trim(),
    kind: list === undefined ? 'field' : callable,
    modifiers: JAVA_MODIFIERS.filter((modifier) => modifiers.split(' ').includes(modifier)),
    type: typesOf(type ?? ANY, brackets),
    name,
    parameters,
    isOpen,
  };
}

/** Drops what a class file does not keep (type arguments), and evens out the spacing. */
function tidy(text: string): string {
  let erased = text;
  while (/<[^<>]*>/.test(erased)) erased = erased.replace(/<[^<>]*>/g, ' ');
  return erased
    .replace(/\s+/g, ' ')
    .replace(/ ?\[ ?\] ?/g, '[] ')
    .replace(/\] \[/g, '][')
    .replace(/ ?([(),|]) ?/g, '$1')
    .replace(/ ?; ?$/, '')
    .trim();
}

function typesOf(choice: string, brackets: string): TypeChoice {
  return choice.split('|').map((type) => type.slice(type.lastIndexOf('.') + 1) + brackets);
}
