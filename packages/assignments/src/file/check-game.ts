import {
  colorRangeOf,
  HANGMAN_LINES,
  type HangmanSpec,
  isAllowedWord,
  type Line,
  MASTERMIND_LINES,
  type MastermindSpec,
  slotsOf,
  TYPED_WORD,
} from '@gamemark/engine';
import { type Mistake, suggest } from './mistake.ts';

/** The referee keeps every code that could still be the secret. */
const MOST_CODES = 1_000_000;

/** Finds settings that are each well formed, but do not make a game together. */
export function checkGame(spec: MastermindSpec | HangmanSpec): Mistake[] {
  const problems = [...(spec.game === 'mastermind' ? mastermindProblems(spec) : hangmanProblems(spec))];
  if (spec.replay && spec.replay.yes.toLowerCase() === spec.replay.no.toLowerCase()) {
    problems.push(['replay', 'The answers for "yes" and "no" must differ.']);
  }
  return [...checkSlots(spec), ...problems.map(([path, message]) => ({ path: path.split('.'), message }))];
}

type Problem = [path: string, message: string];

function checkSlots(spec: MastermindSpec | HangmanSpec): Mistake[] {
  const table: Record<string, readonly string[]> =
    spec.game === 'mastermind' ? MASTERMIND_LINES : HANGMAN_LINES;
  const lacksLimit = spec.game === 'mastermind' && spec.rules.guessLimit === null;
  return Object.entries<Line>(spec.lines).flatMap(([id, { text, also }]) =>
    [...new Set([text, ...also].flatMap(slotsOf))].flatMap((slot) => {
      const path = ['lines', id];
      if (lacksLimit && (slot === 'left' || slot === 'limit')) {
        return [{ path, message: `{${slot}} needs a limit. Set "guessLimit" under "rules".` }];
      }
      if (table[id]?.includes(slot)) return [];
      const holders = Object.keys(table).filter((other) => table[other]?.includes(slot));
      const advice =
        holders.length > 0 ? `These lines can: ${holders.join(', ')}.` : suggest(slot, table[id] ?? []);
      return [{ path, message: `The "${id}" line cannot hold {${slot}}. ${advice}` }];
    }),
  );
}

function slotsIn({ lines }: MastermindSpec | HangmanSpec): Set<string> {
  return new Set(Object.values<Line>(lines).flatMap(({ text }) => slotsOf(text)));
}

function* mastermindProblems(spec: MastermindSpec): Generator<Problem> {
  const { holes, colors, repeats, colorRange } = spec.rules;
  const { colorNames, firstColor, separator, onePegPerLine, symbols } = spec.notation;
  const [fewest, most] = colorRangeOf(spec.rules);
  if (most ** holes > MOST_CODES) {
    const codes = (most ** holes).toLocaleString('en');
    const advice = colorRange
      ? 'Set "colors" to fix their number, or narrow "colorRange".'
      : 'Use fewer holes or colours.';
    yield [
      'rules.holes',
      `${holes} holes and ${most} colours make ${codes} codes, and the most is a million. ${advice}`,
    ];
  }
  if (colors < fewest || colors > most) {
    yield ['rules.colorRange', `The range must run upwards and include "colors", which is ${colors}.`];
  }
  if (!repeats && fewest < holes) {
    yield ['rules.repeats', `Without repeats, ${holes} holes need at least ${holes} colours, not ${fewest}.`];
  }
  const names = colorNames ?? Array.from({ length: most }, (_, color) => String(color + firstColor));
  if (names.length < most || (!colorRange && names.length > most)) {
    yield ['notation.colorNames', `There are ${names.length} names for ${most} colours. Give one for each.`];
  }
  if (new Set(names.map((name) => name.toLowerCase())).size < names.length || /[\s,]/.test(names.join(''))) {
    yield ['notation.colorNames', 'Each colour needs a name of its own, without spaces or commas.'];
  }
  const { shownNames } = spec.notation;
  if (shownNames && shownNames.length !== most) {
    yield [
      'notation.shownNames',
      `There are ${shownNames.length} names for ${most} colours. Give one for each.`,
    ];
  }
  if (spec.questions.some(({ answer }) => answer === TYPED_WORD)) {
    yield ['questions', `Only Hangman has a ${TYPED_WORD} to type.`];
  }
  const long = names.find((name) => [...name].length > 1);
  if (separator === '' && !onePegPerLine && long) {
    yield [
      'notation.separator',
      `Packed pegs need one character each, and "${long}" has more. Set "colors" or "colorNames".`,
    ];
  }
  if (new Set([symbols.perfect, symbols.good, symbols.none]).size < 3) {
    yield ['notation.symbols', 'The symbols for "perfect", "good" and "none" must differ.'];
  }
  if (
    spec.notation.history !== 'none' &&
    symbols.none === '' &&
    spec.lines.feedback?.text.trim() === '{symbols}'
  ) {
    yield [
      'lines.feedback',
      'In a history, an empty answer would not show. Put {turn} or {guess} in this line too.',
    ];
  }
  const slots = slotsIn(spec);
  if (!slots.has('symbols') && !(slots.has('perfect') && (slots.has('good') || slots.has('total')))) {
    yield [
      'lines',
      'The lines must show {symbols}, or {perfect} with {good} or {total}. Add a "feedback" line.',
    ];
  }
}

function* hangmanProblems(spec: HangmanSpec): Generator<Problem> {
  const { lines, words, rules } = spec;
  if (![lines.prompt, lines.progress].some((line) => line?.text.includes('{board}'))) {
    yield ['lines.progress', 'The "progress" or the "prompt" line must show the word so far, as {board}.'];
  }
  if (
    rules.usedLetters &&
    ![lines.prompt, lines.progress].some((line) => line?.stated && line.text.includes('{guessed}'))
  ) {
    yield [
      'rules.usedLetters',
      'A stated "progress" or "prompt" line must show the used letters, as {guessed}.',
    ];
  }
  if (rules.longerLine && rules.wordGuess !== 'not-allowed') {
    yield ['rules.longerLine', 'A longer line is a guess at the word, unless "wordGuess" is "not-allowed".'];
  }
  const unfit = words?.findIndex((word) => !isAllowedWord(rules, word)) ?? -1;
  if (unfit >= 0) {
    const advice =
      'Words hold small letters only, unless "properNouns" or "digitsInWords" is true under "rules".';
    yield [`words.${unfit}`, `"${words?.[unfit]}" cannot be a secret. ${advice}`];
  }
}
