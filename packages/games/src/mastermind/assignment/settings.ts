import { slotsOf } from '@gamemark/engine';
import * as z from 'zod';
import { type Data, isData, section } from '../../common/data.ts';
import { playSettings } from '../../common/play-settings.ts';
import { filled, flag, linesSchema, positiveInteger } from '../../common/schema-parts.ts';
import { problems } from './problems.ts';
import { reference } from './reference-game.ts';
import { MASTERMIND_LINES, type MastermindSpec } from './spec.ts';

const colors = z.int().min(2).max(26);

/** The lines that a `feedback` line stands in for when it holds one of these slots. */
const FEEDBACK_REPLACES = {
  turn: ['turn'],
  perfect: ['perfect', 'total', 'symbols'],
  good: ['good', 'total', 'symbols'],
};

const shape = {
  rules: z.strictObject({
    holes: z.int().min(2).max(10),
    colors,
    repeats: flag.default(true).describe('Whether a secret may use a colour twice.'),
    colorRange: z
      .tuple([colors, colors])
      .nullable()
      .default(null)
      .describe('The fewest and most colours that a student may choose.'),
    guessLimit: positiveInteger.max(1000).nullable().default(null),
  }),
  notation: z
    .strictObject({
      colorNames: z.array(filled).nullable().default(null).describe('What is typed for each colour.'),
      shownNames: z.array(filled).optional().describe('How {secret} shows each colour, if not as typed.'),
      firstColor: z.int().min(0).default(0),
      separator: z.string().default(' ').describe('Between the pegs of a guess; "" when they are packed.'),
      onePegPerLine: flag.default(false),
      symbols: z
        .strictObject({
          perfect: filled.default('X'),
          good: filled.default('O'),
          none: z.string().default(''),
          separator: z.string().default(''),
        })
        .prefault({}),
      history: z.enum(['none', 'oldest-first', 'newest-first']).default('none'),
    })
    .prefault({}),
  lines: linesSchema(MASTERMIND_LINES),
};

export const settings = playSettings<MastermindSpec>({
  shape,
  slots: MASTERMIND_LINES,
  slotProblem: ({ rules }, slot) =>
    rules.guessLimit === null && (slot === 'left' || slot === 'limit')
      ? `{${slot}} needs a limit. Set "guessLimit" under "rules".`
      : undefined,
  lineConditions: (spec) => ({
    peg: {
      arises: spec.notation.onePegPerLine,
      needs: '"onePegPerLine: true" under "notation"',
      ours: 'Peg {peg}: ',
    },
    lose: {
      arises: spec.rules.guessLimit !== null,
      needs: 'a "guessLimit" under "rules"',
      ours: 'You lose. The secret was {secret}.',
    },
  }),
  problems,
  reference,
  implied,
  marked: ({ rules, replay }) => ({ rules, replay }),
  unofferedRules: ['colorRange'],
});

function implied(own: Data): Data {
  const { colorNames } = section(own, 'notation');
  const colors = section(own, 'rules').colors ?? (Array.isArray(colorNames) ? colorNames.length : undefined);
  const { feedback } = section(own, 'lines');
  const slots = isData(feedback) ? slotsOf(String(feedback.text)) : [];
  const replaced = Object.entries(FEEDBACK_REPLACES).filter(([, by]) =>
    by.some((slot) => slots.includes(slot)),
  );
  return {
    rules: colors === undefined ? {} : { colors, colorRange: null },
    lines: Object.fromEntries(replaced.map(([line]) => [line, null])),
  };
}
