import { normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { checkId, filled, GAMES, type GameName, pointsValue, positiveInteger } from '@gamemark/games';
import { LANGUAGES } from '@gamemark/runner/program';
import { memoize } from 'es-toolkit';
import * as z from 'zod';
import { javaSettingsSchema } from './java-settings.ts';

export const FORMAT = 1;

// The standard maps the encodings that it has withdrawn to "replacement".
const isEncoding = (label: string): boolean => (normalizeEncoding(label) ?? 'replacement') !== 'replacement';

const settings = {
  format: z.literal(FORMAT).default(FORMAT).describe('The version of this file format.'),
  name: filled.describe('Names the assignment in results.'),
  title: filled.optional(),
  languages: z
    .array(z.enum(LANGUAGES))
    .min(1)
    .default([...LANGUAGES]),
  strictness: z
    .enum(['words', 'text', 'exact'])
    .default('text')
    .describe('What counts in a line: its words; also letter case and punctuation; also white space.'),
  ignore: z
    .array(z.enum(['case']))
    .optional()
    .describe('What does not count, whatever the strictness.'),
  encoding: filled
    .refine(isEncoding, 'must name an encoding, such as windows-1252, shift_jis or gbk')
    .optional()
    .describe("Of students' sources and data files that are not UTF-8."),
  limits: z
    .strictObject({
      cpuSeconds: z.number().positive().max(600).default(5),
      wallSeconds: z.number().positive().max(600).default(8),
      memoryMegabytes: positiveInteger.default(512),
      processes: positiveInteger.default(64),
      outputKilobytes: positiveInteger.default(1024),
      diskMegabytes: positiveInteger.default(64),
    })
    .prefault({}),
  java: javaSettingsSchema.prefault({}),
  files: z
    .record(checkId, z.strictObject({ title: filled.optional(), patterns: z.array(filled).min(1) }))
    .default({})
    .describe('Files that must be handed in, by check id.'),
  points: z
    .record(z.string(), pointsValue)
    .default({})
    .describe('By check id. The stated lines share "wording".'),
  remove: z.array(z.string()).optional().describe('The ids of checks to leave out.'),
  manual: z
    .record(checkId, z.strictObject({ title: filled, points: pointsValue }))
    .default({})
    .describe('Items that a person marks.'),
  late: z
    .strictObject({
      percent: z.number().min(0).max(100),
      per: z.enum(['submission', 'day']).default('day'),
      maxPercent: z.number().min(0).max(100).default(100),
    })
    .nullable()
    .default(null),
};

/** An assignment file of one game, once its short forms are spelt out and what it extends is merged in. */
export const schemaOf = memoize(async (game: GameName) => {
  const { shape } = await GAMES[game].loadSettings();
  return z.strictObject({ game: z.literal(game), ...settings, ...(shape as object) });
});
export type AssignmentFile = z.infer<Awaited<ReturnType<typeof schemaOf>>>;

export function gameNamed(name: unknown): GameName | undefined {
  return (Object.keys(GAMES) as GameName[]).find((game) => game === name);
}
