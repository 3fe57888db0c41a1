import { BLANK } from '@gamemark/engine/hangman';
import { fail, pass, type Verdict } from '@gamemark/referee';
import type { Draw, DrawStatus, Expectation, Unseen } from '@gamemark/referee/judges';
import {
  expectVariety,
  FALSE_ALARM_NOTE,
  judgeDraws,
  launchOf,
  statusOf,
  statusOfDraws,
  withoutClockRepeats,
} from '@gamemark/referee/judges';
import type { GameRecord } from '@gamemark/referee/play';
import type { HangmanAssignment } from '../assignment/spec.ts';
import { isBlank } from '../reading/board-tracker.ts';
import type { Study } from './record.ts';
import { fold } from './vocabulary.ts';
import type { WordSources } from './word-sources.ts';

/** Through play, a longer list would take too many launches to bring each of its words. */
export const LONGEST_CHECKED_LIST = 100;
/** After this many draws, a list that we cannot find in the source is judged by what it gave. */
const DRAWS_TO_JUDGE_LIST = 60;

export interface WordContext extends WordSources {
  assignment: HangmanAssignment;
  mayReadClock: boolean;
  hasRealClock: boolean;
  /** Games that were left early, as they could only have had a word that was seen before. */
  leftGames?: number;
  /** The list that the Java class holds, and words that the class drew. */
  classList?: readonly string[];
  classDraws?: readonly string[];
}

/**
 * The word of each game. Some words are harder to find than others, so leaving out the games whose word
 * we did not find would hide variety: one that cannot have had any other game's word counts as its board.
 */
export function drawsOf(studies: readonly Study[]): Draw<string>[] {
  const known = [...new Set(studies.flatMap(({ word }) => word ?? []))];
  return studies.flatMap(({ word, game, shown }) => {
    if (game.isRepeated) return [];
    if (word) return [{ value: word, game }];
    const board = shown.at(-1)?.board;
    const couldBe = (other: string): boolean =>
      other.length === board?.length &&
      [...other].every((cell, at) => [cell, board[at]].includes(BLANK) || cell === board[at]);
    if (!board || isBlank(board) || known.some(couldBe)) return [];
    known.push(board);
    return [{ value: board, game }];
  });
}

export function judgeWords(draws: readonly Draw<string>[], context: WordContext): Verdict | Unseen {
  const ofClass = { failure: judgeDrawnWords(context), values: context.classDraws ?? [] };
  return judgeDraws('words', statusOfWords(draws, context), draws.length, ofClass);
}

/** The words drawn, less those that a clock may have repeated. */
export function wordsOf(draws: readonly Draw<string>[], { hasRealClock }: WordContext): string[] {
  return withoutClockRepeats(draws, hasRealClock).map(({ value }) => value);
}

/** The list that the program draws from: the only one with every word that it drew. */
export function listOf(
  words: readonly string[],
  { lists, classList }: WordContext,
): readonly string[] | undefined {
  const drawn = [...new Set(words)].filter((word) => !word.includes(BLANK));
  const holdsAll = (list: readonly string[]): boolean => drawn.every(foldedSet(list).has, foldedSet(list));
  if (drawn.length === 0 || (classList && holdsAll(classList))) return classList;
  const holding = lists.filter(holdsAll);
  return holding.every((list) => foldedSet(list).size === foldedSet(holding[0] ?? []).size)
    ? holding[0]
    : undefined;
}

export function statusOfWords(draws: readonly Draw<string>[], context: WordContext): DrawStatus {
  const { hasRealClock, assignment, classDraws = [], leftGames = 0 } = context;
  const words = wordsOf(draws, context);
  const list = listOf(words, context);
  const size = list ? foldedSet(list).size : 0;
  // Some programs pick a list first, so one word may have more than its share.
  const chance = size >= 3 ? 2 / 3 : 1 / 2;
  const variety = expectVariety(draws, { chance, hasRealClock, noun: 'word', show: (word) => `"${word}"` });
  const isShownByClass =
    list === context.classList &&
    (list?.every((word) => classDraws.includes(word)) || judgeDrawnWords(context));
  const isChecked = list && assignment.wordList && size <= LONGEST_CHECKED_LIST && !isShownByClass;
  // A random range that is off by one never draws the first word, or never the last.
  const trials = words.length + leftGames;
  const ends =
    isChecked && !skipsInside(list, words, trials)
      ? expectWords([list[0], list.at(-1)] as string[], list, words, trials, draws[0]?.game)
      : [];
  return statusOfDraws(variety, ends);
}

/** Judges words that the student's class drew, all in one go. */
function judgeDrawnWords(context: WordContext): Verdict | Unseen {
  const { classList, classDraws = [], mayReadClock, assignment } = context;
  if (!classList || !assignment.wordList) return undefined;
  const words = classDraws.filter((word, index) => !mayReadClock || word !== classDraws[index - 1]).map(fold);
  return new Set(words).size > 1
    ? statusOf(expectWords(classList, classList, words, words.length)).failure
    : undefined;
}

export function judgeWordList(draws: readonly Draw<string>[], context: WordContext): Verdict | Unseen {
  const words = wordsOf(draws, context);
  const { count = 0, length = 0 } = context.assignment.wordList ?? {};
  const longOnes = (some: readonly string[]): string[] =>
    [...foldedSet(some)].filter((word) => word.length >= length);
  const list = listOf(words, context);
  if (longOnes(list ?? words).length >= count) return pass(`The list has ${count} such words or more.`);
  const isCertain = list === context.classList ? list !== undefined : words.length >= DRAWS_TO_JUDGE_LIST;
  if (!isCertain && !(list && new Set(words).size === 1 && words.length > 10)) return undefined;
  const known = [...new Set(list ?? words)];
  const source = list ? 'The list is' : `In ${words.length} games, the only words were`;
  return fail(
    `${source}: ${known.slice(0, 12).join(', ')}. Fewer than ${count} have ${length} letters or more.`,
    {
      hint: 'The word list is too short, or its words are.',
    },
  );
}

/** Words that are never drawn, between ones that are, show a table with clues in it and no plain list. */
function skipsInside(list: readonly string[], words: readonly string[], trials: number): boolean {
  const marks = list.map((word) => (words.includes(fold(word)) ? 'x' : '-')).join('');
  return trials > 8 * list.length && /x-+x/.test(marks);
}

function expectWords(
  wanted: readonly string[],
  list: readonly string[],
  words: readonly string[],
  trials: number,
  first?: GameRecord,
): Expectation[] {
  const drawn = new Set(words);
  return wanted.map((word) => ({
    kind: 'coverage',
    isMet: drawn.has(fold(word)),
    chance: 1 / list.length,
    trials,
    failure: () =>
      fail(`In ${trials} draws from ${list.length} words, "${word}" never turned up. ${FALSE_ALARM_NOTE}`, {
        hint: `The random range leaves out ${word === list[0] ? 'the start' : 'part'} of the list. An index runs from 0 up to the length less one.`,
        evidence: {
          launch: first && launchOf(first),
          reproduce: `Work out the lowest and highest index that your code can draw. "${word}" is at ${list.indexOf(word)}.`,
        },
      }),
  }));
}

const foldedSets = new WeakMap<readonly string[], Set<string>>();

export function foldedSet(list: readonly string[]): Set<string> {
  const set = foldedSets.get(list) ?? new Set(list.map(fold));
  foldedSets.set(list, set);
  return set;
}
