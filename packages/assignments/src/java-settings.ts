import * as z from 'zod';
import { JAVA_MODIFIERS, parseDeclaration } from './java-declaration.ts';

/** What the grader can test by calling a class, for each game. */
export const JAVA_BEHAVIOURS = {
  mastermind: [
    'one-array',
    'random-row',
    'row-from-array',
    'no-mutators',
    'color-in-hole',
    'row-text',
    'row-equality',
    'perfect-count',
    'good-count',
    'color-counts',
    'plays-game',
    'reads-guess',
    'builds-rows',
  ],
  hangman: ['draws-word', 'shows-progress', 'guesses-letter', 'knows-solved', 'gives-misses', 'gives-word'],
} as const;

export type JavaBehaviour<Game extends keyof typeof JAVA_BEHAVIOURS> = (typeof JAVA_BEHAVIOURS)[Game][number];

const className = z.string().regex(/^[^\s.()]+$/, 'Write the name of a class, without its package');

const member = z.string().refine((text) => parseDeclaration(text) !== undefined, {
  error: 'Write a member as in Java, such as "private int count", "Row(int[])" or "boolean guess(char)"',
});

const use = z
  .string()
  .regex(/^(new [^\s.()]+|[^\s.()]+(\.[^\s.()]+)?)$/, 'Write "Class", "new Class" or "Class.method"');

const requirement = z.strictObject({
  title: z.string().describe('What the student reads.'),
  class: z
    .union([className, z.array(className).min(1)])
    .describe('The class that must meet this, or several of which one must.'),
  modifiers: z.array(z.enum(JAVA_MODIFIERS)).default([]).describe('Modifiers of the class itself.'),
  inherits: z
    .array(className)
    .default([])
    .describe('Classes that it extends and interfaces that it implements.'),
  samePackageAs: className.optional().describe('A class whose package it must share.'),
  members: z
    .array(member)
    .default([])
    .describe('Fields, constructors and methods, written as in Java; "any" leaves a name or a type open.'),
  uses: z.array(use).default([]).describe('What its code must call: "Class", "new Class" or "Class.method".'),
  behaviour: z
    .enum([...JAVA_BEHAVIOURS.mastermind, ...JAVA_BEHAVIOURS.hangman])
    .optional()
    .describe('A test that calls the class.'),
});

export const javaSettingsSchema = z.strictObject({
  release: z.int().min(8).nullable().default(null).describe('The Java release to compile for.'),
  requirements: z
    .record(z.string(), requirement)
    .default({})
    .describe('What the classes must have, by check id.'),
  advice: z
    .record(z.string(), requirement)
    .default({})
    .describe('Requirements that cost nothing: the title of one that is not met is shown as advice.'),
});

export type JavaSettings = z.infer<typeof javaSettingsSchema>;
export type JavaRequirement = z.infer<typeof requirement>;
