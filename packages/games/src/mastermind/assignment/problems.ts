// Settings that are each well formed, but do not make a game of Mastermind together.

import { slotsOf, TYPED_WORD } from '@gamemark/engine';
import type { Problem } from '../../common/play-settings.ts';
import { colorRangeOf, type MastermindSpec } from './spec.ts';

/** The referee keeps every code that could still be the secret. */
const MOST_CODES = 1_000_000;

export function* problems(spec: MastermindSpec): Generator<Problem> {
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
  if (colors < fewest || colors > most)
    yield ['rules.colorRange', `The range must run upwards and include "colors", which is ${colors}.`];
  if (!repeats && fewest < holes)
    yield ['rules.repeats', `Without repeats, ${holes} holes need at least ${holes} colours, not ${fewest}.`];
  const names = colorNames ?? Array.from({ length: most }, (_, color) => String(color + firstColor));
  if (names.length < most || (!colorRange && names.length > most))
    yield ['notation.colorNames', `There are ${names.length} names for ${most} colours. Give one for each.`];
  if (new Set(names.map((name) => name.toLowerCase())).size < names.length || /[\s,]/.test(names.join('')))
    yield ['notation.colorNames', 'Each colour needs a name of its own, without spaces or commas.'];
  const { shownNames } = spec.notation;
  if (shownNames && shownNames.length !== most)
    yield [
      'notation.shownNames',
      `There are ${shownNames.length} names for ${most} colours. Give one for each.`,
    ];
  if (spec.questions.some(({ answer }) => answer === TYPED_WORD))
    yield ['questions', `Only Hangman has a ${TYPED_WORD} to type.`];
  const long = names.find((name) => [...name].length > 1);
  if (separator === '' && !onePegPerLine && long)
    yield [
      'notation.separator',
      `Packed pegs need one character each, and "${long}" has more. Set "colors" or "colorNames".`,
    ];
  if (new Set([symbols.perfect, symbols.good, symbols.none]).size < 3)
    yield ['notation.symbols', 'The symbols for "perfect", "good" and "none" must differ.'];
  if (
    spec.notation.history !== 'none' &&
    symbols.none === '' &&
    spec.lines.feedback?.text.trim() === '{symbols}'
  )
    yield [
      'lines.feedback',
      'In a history, an empty answer would not show. Put {turn} or {guess} in this line too.',
    ];
  const slots = new Set(Object.values(spec.lines).flatMap(({ text }) => slotsOf(text)));
  if (!slots.has('symbols') && !(slots.has('perfect') && (slots.has('good') || slots.has('total'))))
    yield [
      'lines',
      'The lines must show {symbols}, or {perfect} with {good} or {total}. Add a "feedback" line.',
    ];
}
