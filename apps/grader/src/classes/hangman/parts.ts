import type { HangmanAssignment } from '@gamemark/assignments';
import type { Inspection } from '../inspection.ts';
import { isWholeNumber, type JavaClass, type Member, membersOf, takes } from '../java-class.ts';

export type WordInspection = Inspection<HangmanAssignment>;

/** The members of the word's class, by their jobs. */
export type Parts = Partial<
  Record<
    | 'create'
    | 'list'
    | 'word'
    | 'progress'
    | 'misses'
    | 'display'
    | 'guess'
    | 'isSolved'
    | 'getMisses'
    | 'getWord',
    Member
  >
>;

const TEXTS = ['char[]', 'java.lang.String', 'java.lang.StringBuilder', 'java.lang.StringBuffer'];
const LISTS = /^java\.(lang\.String\[\]|util\.(Array)?List)$/;

/** Finds each by the handout's name or else by its type and a telling name, so that a wrong name costs once. */
export function findParts({ codebase }: WordInspection, subject: JavaClass): Parts {
  const fields = membersOf(subject, 'field');
  const methods = membersOf(subject, 'method').filter((method) => !codebase.readsInput(method));
  const plain = methods.filter((method) => takes(method));
  const ofType = (members: Member[], fits: (type: string) => boolean): Member[] =>
    members.filter(({ type }) => fits(type));
  const isString = (type: string): boolean => type === 'java.lang.String';
  const variables = fields.filter(({ name }) => /[a-z]/.test(name));
  const word = pick(ofType(variables, isString), 'word', /word|secret|answer/i);
  const texts = ofType(variables, (type) => TEXTS.includes(type)).filter((field) => field !== word);
  return {
    create: membersOf(subject, 'constructor').find((each) => takes(each)),
    list: pick(
      ofType(fields, (type) => LISTS.test(type)),
      'possibleWords',
      /words|list|bank|dict/i,
    ),
    word,
    progress: pick(texts, 'progress', /prog|mask|dash|blank|reveal|board|hidden/i),
    misses: pick(ofType(variables, isWholeNumber), 'wrongCount', /^(?!max).*(wrong|miss|incorrect)/i),
    display: pick(plain, 'display', /^(display|show|print)(progress|board)?$/i),
    guess: pick(
      methods.filter((method) => takes(method, 'char')),
      'guess',
      /^(make|try|check)?(guess|letter)+$/i,
    ),
    isSolved: pick(
      ofType(plain, (type) => type === 'boolean'),
      'isSolved',
      /solved|complete|won/i,
    ),
    getMisses: pick(
      ofType(plain, isWholeNumber),
      'getWrongCount',
      /^(?!.*(max|left)).*(wrong|miss|incorrect)/i,
    ),
    getWord: pick(ofType(plain, isString), 'getWord', /^(get)?(secret)?(word|secret|answer)$/i),
  };
}

function pick(members: readonly Member[], name: string, telling: RegExp): Member | undefined {
  return members.find((each) => each.name === name) ?? members.find((each) => telling.test(each.name));
}
