import { ALPHABET } from '@gamemark/engine/hangman';
import {
  type Argument,
  asText,
  type JavaCall,
  type LetterCase,
  letterOf,
  Trial,
} from '@gamemark/referee/java';
import type { JavaClass, Member } from '@gamemark/runner/class-files';
import { isRandomGenerator, isStatic, membersOf } from '@gamemark/runner/class-files';
import type { Draws } from './draws.ts';
import type { WordInspection, WordMembers } from './members.ts';

const DRAWN_GAMES = 16;
const MAX_TURNS = 24;
/** The handout's example, then words with repeats side by side, at both ends and three times over. */
const PLANTED: readonly (readonly [word: string, guesses: string])[] = [
  ['supreme', 'ezsqupmr'],
  ['banana', 'xbyna'],
  ['level', 'ezvl'],
  ['bookkeeper', 'rkzoepqb'],
];

const WATCHED = ['progress', 'misses', 'isSolved', 'getMisses'] as const;

/** What the object says of itself at one moment. */
export type Snapshot = Partial<Record<(typeof WATCHED)[number] | 'getWord', JavaCall>>;

/** A guess of a letter that is new, in a game that is not over. */
export interface Turn {
  letter: string;
  call: JavaCall;
  before: Snapshot;
  after: Snapshot;
}

export interface ClassGame {
  word: string;
  start: Snapshot;
  turns: Turn[];
  /** The calls that lead up to `last`, without those that only look. */
  stepsTo(last: JavaCall): JavaCall[];
}

/** Plays through the class: with words that it draws, and with words of ours where setting its fields is safe. */
export async function playGames(
  inspection: WordInspection,
  subject: JavaClass,
  parts: WordMembers,
  { words, blank }: Draws,
  letterCase: LetterCase,
): Promise<ClassGame[]> {
  const { random, assignment, probe } = inspection;
  const { create, guess } = parts;
  const source = parts.word ?? parts.getWord;
  if (!create || !source) return [];
  const isUpper = words.every((word) => word === word.toUpperCase());
  const typed = (letter: string): Argument => ({
    char: letterCase === 'upper' || (letterCase === 'as-written' && isUpper) ? letter.toUpperCase() : letter,
  });

  const plan = (lettersOf: (word: JavaCall) => Argument[], planted?: string) => {
    const trial = new Trial();
    const made = trial.call(create, null);
    // A static count would carry over from the game before, as it does not in a real one.
    if (parts.misses && isStatic(parts.misses)) trial.call(parts.misses, null, 0);
    if (planted && parts.word && parts.progress) {
      trial.call(parts.word, made, isUpper ? planted.toUpperCase() : planted);
      trial.call(parts.progress, made, { chars: blank.repeat(planted.length) });
    }
    const word = trial.call(source, made);
    const setUp = planted ? trial.steps.slice(0, -1) : [made, word];
    const snapshot = (isFull: boolean): Snapshot => {
      const jobs = isFull ? ([...WATCHED, 'getWord'] as const) : WATCHED;
      return Object.fromEntries(jobs.map((job) => [job, parts[job] && trial.call(parts[job], made)]));
    };
    const start = snapshot(true);
    const moves = guess
      ? lettersOf(word).map((letter, index) => ({
          call: trial.call(guess, made, letter),
          after: snapshot(index < 2),
        }))
      : [];
    return { trial, word, setUp, start, moves };
  };

  const longest = Math.min(MAX_TURNS, Math.max(...words.map(({ length }) => length)));
  const mostMisses = Math.min(3, assignment.rules.missLimit - 1);
  const drawn = Array.from({ length: DRAWN_GAMES }, () =>
    plan((word) =>
      random.shuffle([
        ...Array.from({ length: longest }, (_, index) => ({ letterOf: word, index, letterCase })),
        ...random.shuffle(ALPHABET).slice(0, mostMisses).map(typed),
      ]),
    ),
  );
  const planted = canPlant(subject, parts)
    ? PLANTED.map(([word, guesses]) => plan(() => [...guesses].map(typed), word))
    : [];
  const plans = [...planted, ...drawn];
  await probe.run(plans.map(({ trial }) => trial));

  return plans.flatMap(({ word: reading, setUp, start, moves }) => {
    const word = asText(reading.value) ?? '';
    if (!/^\p{L}+$/u.test(word)) return [];
    const stepsTo = (last: JavaCall): JavaCall[] => {
      const end = moves.findIndex(({ call, after }) => call === last || Object.values(after).includes(last));
      return [...new Set([...setUp, ...moves.slice(0, end + 1).map(({ call }) => call), last])];
    };
    return [{ word, start, turns: turnsOf(word, start, moves, assignment.rules.missLimit), stepsTo }];
  });
}

/** Leaves out repeats and all that follows the end of the game, as a class may treat those in any way. */
function turnsOf(
  word: string,
  start: Snapshot,
  moves: readonly { call: JavaCall; after: Snapshot }[],
  missLimit: number,
): Turn[] {
  const turns: Turn[] = [];
  const guessed = new Set<string>();
  let before = start;
  for (const { call, after } of moves) {
    const misses = before.misses?.value ?? before.getMisses?.value ?? 0;
    const isComplete = [...word.toLowerCase()].every((letter) => guessed.has(letter));
    if (!call.wasRun || isComplete || Number(misses) >= missLimit) break;
    const letter = letterIn(call.values[0]).toLowerCase();
    if (!guessed.has(letter)) turns.push({ letter, call, before, after });
    if (call.hasFailed) break;
    guessed.add(letter);
    before = after;
  }
  return turns;
}

function letterIn(value: Argument | undefined): string {
  if (typeof value !== 'object' || value === null) return '';
  if ('letterOf' in value) return letterOf(value);
  return 'char' in value ? value.char : '';
}

/** Any further field, bar a constant, might be worked out from the word and would then disagree with ours. */
function canPlant(subject: JavaClass, { list, word, progress, misses }: WordMembers): boolean {
  const isConstant = (field: Member): boolean =>
    isStatic(field) && field.modifiers.includes('final') && /^([a-z]+|java\.lang\.String)$/.test(field.type);
  return (
    word !== undefined &&
    progress?.type === 'char[]' &&
    membersOf(subject, 'field').every(
      (field) =>
        [list, word, progress, misses].includes(field) || isRandomGenerator(field) || isConstant(field),
    )
  );
}
