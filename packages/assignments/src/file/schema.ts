import { normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { HANGMAN_LINES, MASTERMIND_LINES, OPEN_RULES } from '@gamemark/engine';
import * as z from 'zod';
import { LANGUAGES } from '../assignment.ts';
import { javaSettingsSchema } from '../java-settings.ts';

export const FORMAT = 1;

// YAML reads `answer: 1` as a number, and `hidden: yes` as text.
const asText = (value: unknown): unknown => (typeof value === 'number' ? String(value) : value);
const asFlag = (value: unknown): unknown => z.stringbool().safeParse(value).data ?? value;

// The standard maps the encodings that it has withdrawn to "replacement".
const isEncoding = (label: string): boolean => (normalizeEncoding(label) ?? 'replacement') !== 'replacement';

const text = z.preprocess(asText, z.string());
const filled = z.preprocess(asText, z.string().min(1));
const flag = z.preprocess(asFlag, z.boolean());
const count = z.int().min(1);
const points = z.number().min(0).max(10_000);
const id = z.string().regex(/^[\p{L}\d][\p{L}\d._-]*$/u, 'may hold only letters, digits, ".", "_" and "-"');

const line = z.strictObject({
  text: filled.describe('Printed with a line break after it, unless it ends in a space.'),
  stated: flag.default(true).describe('Whether the wording is marked.'),
  also: z.array(filled).default([]).describe('Other wordings that earn the points too.'),
});

function linesOf<Id extends string>(
  slots: Record<Id, readonly string[]>,
): z.ZodObject<Record<Id, z.ZodOptional<typeof line>>, z.core.$strict> {
  const shape = Object.entries<readonly string[]>(slots).map(([name, names]) => [
    name,
    line.optional().describe(`Slots: ${names.map((slot) => `{${slot}}`).join(' ') || 'none'}`),
  ]);
  return z.strictObject(Object.fromEntries(shape) as Record<Id, z.ZodOptional<typeof line>>);
}

const dialogueText = {
  file: filled.optional().describe('A text file beside this one, with typed input marked [[like this]].'),
  text: z.string().optional().describe('The dialogue itself, in place of a file.'),
};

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
      memoryMegabytes: count.default(512),
      processes: count.default(64),
      outputKilobytes: count.default(1024),
      diskMegabytes: count.default(64),
    })
    .prefault({}),
  java: javaSettingsSchema.prefault({}),
  files: z
    .record(id, z.strictObject({ title: filled.optional(), patterns: z.array(filled).min(1) }))
    .default({})
    .describe('Files that must be handed in, by check id.'),
  points: z.record(z.string(), points).default({}).describe('By check id. The stated lines share "wording".'),
  remove: z.array(z.string()).optional().describe('The ids of checks to leave out.'),
  manual: z
    .record(id, z.strictObject({ title: filled, points }))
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

const gameSettings = {
  ...settings,
  questions: z
    .array(
      z.strictObject({
        ask: filled,
        answer: text.describe('In Hangman, "{word}" stands for a secret word that a player types.'),
        when: z.enum(['start', 'turn']).optional().describe('Before the first game, or on every turn.'),
      }),
    )
    .default([])
    .describe('What the program asks besides a guess, and what to answer.'),
  replay: z
    .strictObject({ yes: filled.default('y'), no: filled.default('n'), automatic: flag.optional() })
    .nullable()
    .default(null)
    .describe('What is typed to play again, and to stop.'),
  samples: z
    .array(z.strictObject({ ...dialogueText, name: filled.optional(), secret: filled.optional() }))
    .default([]),
};

const colors = z.int().min(2).max(26);

const mastermind = z.strictObject({
  game: z.literal('mastermind'),
  ...gameSettings,
  rules: z.strictObject({
    holes: z.int().min(2).max(10),
    colors,
    repeats: flag.default(true).describe('Whether a secret may use a colour twice.'),
    colorRange: z
      .tuple([colors, colors])
      .nullable()
      .default(null)
      .describe('The fewest and most colours that a student may choose.'),
    guessLimit: count.max(1000).nullable().default(null),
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
  lines: linesOf(MASTERMIND_LINES),
});

const hangman = z.strictObject({
  game: z.literal('hangman'),
  ...gameSettings,
  rules: z.strictObject({
    missLimit: count.max(26),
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
    .strictObject({ count, length: count.default(1) })
    .nullable()
    .default(null)
    .describe('A student\'s list must hold "count" words of "length" letters or more.'),
  words: z.array(filled).min(1).nullable().default(null).describe('The words that gamemark-play draws from.'),
  lines: linesOf(HANGMAN_LINES),
});

const dialogues = z.strictObject({
  game: z.literal('dialogues'),
  ...settings,
  dialogues: z
    .array(
      z.strictObject({
        ...dialogueText,
        id: id.optional(),
        title: filled.optional(),
        points: points.optional(),
        exitCode: z
          .literal('any')
          .or(z.int().min(0).max(255))
          .default(0)
          .describe('With "any", the program need not end where the dialogue does.'),
        hidden: flag.default(false).describe('Students learn only whether it passed.'),
      }),
    )
    .default([]),
});

/** An assignment file for each game, once its short forms are spelt out and what it extends is merged in. */
export const FILE_SCHEMAS = { mastermind, hangman, dialogues };

export type AssignmentFile = z.infer<(typeof FILE_SCHEMAS)[keyof typeof FILE_SCHEMAS]>;
