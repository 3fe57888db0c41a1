import { isAllowedWord } from '@gamemark/engine/hangman';
import { omit } from 'es-toolkit';
import * as z from 'zod';
import { type Data, section } from '../../common/data.ts';
import type { LineCondition } from '../../common/fit-lines.ts';
import { type Problem, playSettings } from '../../common/play-settings.ts';
import { filled, flag, linesSchema, positiveInteger } from '../../common/schema-parts.ts';
import { hasCheck } from './checks.ts';
import { reference } from './reference-game.ts';
import { HANGMAN_LINES, type HangmanAssignment, type HangmanSpec, OPEN_RULES } from './spec.ts';

const shape = {
  rules: z.strictObject({
    missLimit: positiveInteger.max(26),
    wordGuess: z.enum(['not-allowed', 'free', 'miss']).default('not-allowed'),
    repeatedGuess: z.enum(['refused', 'played']).default('played'),
    nonLetter: z.enum(['refused', 'miss']).default('miss'),
    digitsInWords: flag.default(false),
    properNouns: flag.default(false),
    figure: z.enum(['none', 'grows', 'shrinks']).default('none'),
    word: z.enum(['drawn', 'fixed']).optional(),
    ignoresCase: flag.optional().describe('Whether a letter must count the same in either case.'),
    longerLine: z.enum(['first-character', 'refused']).optional(),
    usedLetters: z
      .strictObject({ of: z.enum(['all', 'misses']).default('all'), sorted: flag.default(false) })
      .optional()
      .describe('What {guessed} must list.'),
  }),
  open: z.array(z.enum(OPEN_RULES)).default([]).describe('Rules that each student may choose.'),
  notation: z.strictObject({ blank: filled.default('_'), separator: z.string().default(' ') }).prefault({}),
  wordList: z
    .strictObject({ count: positiveInteger, length: positiveInteger.default(1) })
    .nullable()
    .default(null)
    .describe('A student\'s list must hold "count" words of "length" letters or more.'),
  words: z.array(filled).min(1).nullable().default(null).describe('The words that gamemark-play draws from.'),
  lines: linesSchema(HANGMAN_LINES),
};

export const settings = playSettings<HangmanSpec>({
  shape,
  slots: HANGMAN_LINES,
  lineConditions,
  problems,
  reference,
  implied,
  marked,
});

function lineConditions({ rules, open }: HangmanSpec): Record<string, LineCondition> {
  const refuses = (rule: 'nonLetter' | 'repeatedGuess'): LineCondition => ({
    arises: rules[rule] === 'refused' && !open.includes(rule),
    needs: `"${rule}: refused" under "rules"`,
  });
  return {
    'not-letter': { ...refuses('nonLetter'), ours: 'Please type a letter.' },
    repeated: { ...refuses('repeatedGuess'), ours: 'You have already tried {letter}.' },
    'wrong-word': {
      arises: rules.wordGuess !== 'not-allowed' && !open.includes('wordGuess'),
      needs: '"wordGuess: miss" or "wordGuess: free" under "rules"',
    },
  };
}

function* problems(spec: HangmanSpec): Generator<Problem> {
  const { lines, words, rules } = spec;
  if (![lines.prompt, lines.progress].some((line) => line?.text.includes('{board}')))
    yield ['lines.progress', 'The "progress" or the "prompt" line must show the word so far, as {board}.'];
  if (
    rules.usedLetters &&
    ![lines.prompt, lines.progress].some((line) => line?.stated && line.text.includes('{guessed}'))
  )
    yield [
      'rules.usedLetters',
      'A stated "progress" or "prompt" line must show the used letters, as {guessed}.',
    ];
  if (rules.longerLine && rules.wordGuess !== 'not-allowed')
    yield ['rules.longerLine', 'A longer line is a guess at the word, unless "wordGuess" is "not-allowed".'];
  const unfit = words?.findIndex((word) => !isAllowedWord(rules, word)) ?? -1;
  if (unfit >= 0) {
    const advice =
      'Words hold small letters only, unless "properNouns" or "digitsInWords" is true under "rules".';
    yield [`words.${unfit}`, `"${words?.[unfit]}" cannot be a secret. ${advice}`];
  }
}

/** Only what a handout states is marked, so a rule is open until a file sets it. */
function implied(own: Data, inherited: Data): Data {
  const open: readonly string[] = Array.isArray(inherited.open) ? inherited.open : OPEN_RULES;
  const rules = section(own, 'rules');
  // What a longer line does is settled only once it is no guess at the word.
  return { open: open.filter((rule) => !(rule in rules || (rule === 'wordGuess' && 'longerLine' in rules))) };
}

function marked(assignment: HangmanAssignment): Data {
  const { rules, open, replay, wordList } = assignment;
  // The last two rules only shape the game that `gamemark-play` plays.
  const markedRules = omit(rules, [...open, 'digitsInWords', 'properNouns']);
  return { rules: markedRules, replay, wordList: hasCheck(assignment, 'word-list') ? wordList : null };
}
