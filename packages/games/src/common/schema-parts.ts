import * as z from 'zod';

// YAML reads `answer: 1` as a number, and `hidden: yes` as text.
const asText = (value: unknown): unknown => (typeof value === 'number' ? String(value) : value);
const asFlag = (value: unknown): unknown => z.stringbool().safeParse(value).data ?? value;

export const anyText = z.preprocess(asText, z.string());
export const filled = z.preprocess(asText, z.string().min(1));
export const flag = z.preprocess(asFlag, z.boolean());
export const positiveInteger = z.int().min(1);
export const pointsValue = z.number().min(0).max(10_000);
export const checkId = z
  .string()
  .regex(/^[\p{L}\d][\p{L}\d._-]*$/u, 'may hold only letters, digits, ".", "_" and "-"');

const line = z.strictObject({
  text: filled.describe('Printed with a line break after it, unless it ends in a space.'),
  stated: flag.default(true).describe('Whether the wording is marked.'),
  also: z.array(filled).default([]).describe('Other wordings that earn the points too.'),
});

export function linesSchema<Id extends string>(
  slots: Record<Id, readonly string[]>,
): z.ZodObject<Record<Id, z.ZodOptional<typeof line>>, z.core.$strict> {
  const shape = Object.entries<readonly string[]>(slots).map(([name, names]) => [
    name,
    line.optional().describe(`Slots: ${names.map((slot) => `{${slot}}`).join(' ') || 'none'}`),
  ]);
  return z.strictObject(Object.fromEntries(shape) as Record<Id, z.ZodOptional<typeof line>>);
}

export const DIALOGUE_SOURCE = {
  file: filled.optional().describe('A text file beside this one, with typed input marked [[like this]].'),
  text: z.string().optional().describe('The dialogue itself, in place of a file.'),
};
