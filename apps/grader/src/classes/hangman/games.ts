import { ALPHABET } from '@gamemark/engine';
import { letterOf } from '../faults.ts';
import { isRandomGenerator, isStatic, type JavaClass, type Member, membersOf } from '../java-class.ts';
import { type Argument, asText, type LetterCase, type Step, Trial } from '../trial.ts';
import type { Draws } from './draws.ts';
import type { Parts, WordInspection } from './parts.ts';

const DRAWN_GAMES = 16;
const MAX_TURNS = 24;
/** The handout's example, then words with repeats side by side, at both ends and three times over. */
const PLANTED: readonly (readonly [word: string, guesses: string])[] = [
  ['supreme', 'ezsqupmr'],
  ['banana', 'xbyna'],
  ['level', 'ezvl'],
  ['bookkeeper', 'rkzoepqb'],
];

/** What the object says of itself at one moment. */
export type Look = Partial<Record<'progress' | 'misses' | 'isSolved' | 'getMisses' | 'getWord', Step>>;

/** A guess of a letter that is new, in a game that is not over. */
export interface Turn {
  letter: string;
  call: Step;
  before: Look;
  after: Look;
}

export interface Game {
  word: string;
  start: Look;
  turns: Turn[];
  /** The calls that lead up to `last`, without those that only look. */
  stepsTo(last: Step): Step[];
}

/** Plays through the class: with words that it draws, and with words of ours where setting its fields is safe. */
export async function playGames(
  inspection: WordInspection,
  subject: JavaClass,
  parts: Parts,
  { words, blank }: Draws,
  letterCase: LetterCase,
): Promise<Game[]> {
  const { random, assignment, probe } = inspection;
  const { create, guess } = parts;
  const source = parts.word ?? parts.getWord;
  if (!create || !source) return [];
  const isUpper = words.every((word) => word === word.toUpperCase());
  const typed = (letter: string): Argument => ({
    char: letterCase === 'upper' || (letterCase === 'as-written' && isUpper) ? letter.toUpperCase() : letter,
  });

  const plan = (lettersOf: (word: Step) => Argument[], planted?: string) => {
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
    const look = (isFull: boolean): Look => {
      const jobs = [
        'progress',
        'misses',
        'isSolved',
        'getMisses',
        ...(isFull ? (['getWord'] as const) : []),
      ] as const;
      return Object.fromEntries(jobs.map((job) => [job, parts[job] && trial.call(parts[job], made)]));
    };
    const start = look(true);
    const moves = guess
      ? lettersOf(word).map((letter, index) => ({
          call: trial.call(guess, made, letter),
          after: look(index < 2),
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
    const stepsTo = (last: Step): Step[] => {
      const end = moves.findIndex(({ call, after }) => call === last || Object.values(after).includes(last));
      return [...new Set([...setUp, ...moves.slice(0, end + 1).map(({ call }) => call), last])];
    };
    return [{ word, start, turns: turnsOf(word, start, moves, assignment.rules.missLimit), stepsTo }];
  });
}

/** Leaves out repeats and all that follows the end of the game, as a class may treat those in any way. */
function turnsOf(
  word: string,
  start: Look,
  moves: readonly { call: Step; after: Look }[],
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
function canPlant(subject: JavaClass, { list, word, progress, misses }: Parts): boolean {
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
