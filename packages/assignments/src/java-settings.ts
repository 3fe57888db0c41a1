import * as z from 'zod';

export const javaSettingsSchema = z.strictObject({
  release: z.int().min(8).nullable().default(null).describe('The Java release to compile for.'),
  requirements: z
    .record(z.string(), z.strictObject({ title: z.string() }))
    .default({})
    .describe('What the classes must have, by check id.'),
});

export type JavaSettings = z.infer<typeof javaSettingsSchema>;
