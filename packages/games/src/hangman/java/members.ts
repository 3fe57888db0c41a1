import type { Inspection } from '@gamemark/referee/java';
import { isWholeNumber, type JavaClass, type Member, membersOf, takes } from '@gamemark/runner/class-files';
import type { WordEvidence } from '../assignment/java-behaviours.ts';
import type { HangmanAssignment } from '../assignment/spec.ts';

export type WordInspection = Inspection<HangmanAssignment, WordEvidence>;

type Field = 'list' | 'word' | 'progress' | 'misses';
type Callable = 'create' | 'display' | 'guess' | 'isSolved' | 'getMisses' | 'getWord';
/** The members of the word's class, by their jobs. */
export type WordMembers = Partial<Record<Field | Callable, Member>>;

const TEXTS = ['char[]', 'java.lang.String', 'java.lang.StringBuilder', 'java.lang.StringBuffer'];
const LISTS = /^java\.(lang\.String\[\]|util\.(Array)?List)$/;

/** Finds each by the handout's name or else by its type and a telling name, so that a wrong name costs once. */
export function findWordMembers({ codebase }: WordInspection, subject: JavaClass): WordMembers {
  const fields = membersOf(subject, 'field');
  const methods = membersOf(subject, 'method').filter((method) => !codebase.readsInput(method));
  const plain = methods.filter((method) => takes(method));
  const ofType = (members: Member[], fits: (type: string) => boolean): Member[] =>
    members.filter(({ type }) => fits(type));
  const isString = (type: string): boolean => type === 'java.lang.String';
  const variables = fields.filter(({ name }) => /[a-z]/.test(name));
  const word = pick(ofType(variables, isString), 'word', /word|secret|answer/i);
  const texts = ofType(variables, (type) => TEXTS.includes(type)).filter((field) => field !== word);
  const lists = ofType(fields, (type) => LISTS.test(type));
  const takingLetter = methods.filter((method) => takes(method, 'char'));
  const [tests, counts] = [ofType(plain, (type) => type === 'boolean'), ofType(plain, isWholeNumber)];
  return {
    create: membersOf(subject, 'constructor').find((each) => takes(each)),
    list: pick(lists, 'possibleWords', /words|list|bank|dict/i),
    word,
    progress: pick(texts, 'progress', /prog|mask|dash|blank|reveal|board|hidden/i),
    misses: pick(ofType(variables, isWholeNumber), 'wrongCount', /^(?!max).*(wrong|miss|incorrect)/i),
    display: pick(plain, 'display', /^(display|show|print)(progress|board)?$/i),
    guess: pick(takingLetter, 'guess', /^(make|try|check)?(guess|letter)+$/i),
    isSolved: pick(tests, 'isSolved', /solved|complete|won/i),
    getMisses: pick(counts, 'getWrongCount', /^(?!.*(max|left)).*(wrong|miss|incorrect)/i),
    getWord: pick(ofType(plain, isString), 'getWord', /^(get)?(secret)?(word|secret|answer)$/i),
  };
}

function pick(members: readonly Member[], name: string, telling: RegExp): Member | undefined {
  return members.find((each) => each.name === name) ?? members.find((each) => telling.test(each.name));
}
