import { type Assignment, GAMES, gameOf, type Mistake, suggest } from '@gamemark/games';
import { parseDeclaration } from '@gamemark/referee';
import { JAVA_MODIFIERS } from '@gamemark/runner/class-files';
import * as z from 'zod';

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
    .enum(Object.values(GAMES).flatMap(({ javaBehaviours = [] }) => javaBehaviours))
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

/** Finds behaviours that belong to another game, and so could never be tested. */
export function checkJava(assignment: Assignment): Mistake[] {
  const known = gameOf(assignment).javaBehaviours ?? [];
  return (['requirements', 'advice'] as const).flatMap((list) =>
    Object.entries(assignment.java[list]).flatMap(([id, { behaviour }]) => {
      if (!behaviour || known.includes(behaviour)) return [];
      const message = `The behaviour "${behaviour}" belongs to another game. ${suggest(behaviour, known)}`;
      return [{ path: ['java', list, id, 'behaviour'], message }];
    }),
  );
}
