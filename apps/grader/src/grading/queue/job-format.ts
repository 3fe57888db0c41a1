import { LANGUAGES, MEGABYTE } from '@gamemark/runner/program';
import * as z from 'zod';
import { HAND_IN_LIMITS } from '../../intake/files/listed-file.ts';
import type { Findings } from '../../store/findings.ts';
import type { Job } from '../job/job.ts';

export const JOB_MEGABYTES = 32;

const positive = z.number().positive();
const insidePath = z
  .string()
  .min(1)
  .refine((path) => !/^\/|(^|\/)\.\.(\/|$)|\0/.test(path), 'A path must stay inside its folder');

/** Strict, so that it has no `command`. Of the assignment, it checks all that reaches a command line. */
const JOB = z.strictObject({
  files: z.array(z.strictObject({ path: insidePath, bytes: z.base64() })).max(HAND_IN_LIMITS.files),
  isFinal: z.boolean(),
  leftOut: z.array(z.string()).optional(),
  seed: z.int(),
  assignment: z.looseObject({
    languages: z.array(z.enum(LANGUAGES)),
    limits: z.record(z.string(), positive),
    java: z.looseObject({ release: z.int().nullable() }),
  }),
});

const VERSION = z.looseObject({
  language: z.enum(LANGUAGES).optional(),
  verdicts: z.record(
    z.string(),
    z.looseObject({
      status: z.enum(['pass', 'fail', 'skipped', 'not-applicable', 'undecided', 'error']),
      message: z.string(),
    }),
  ),
  holds: z.array(z.string()),
  notes: z.array(z.string()),
  error: z.string().optional(),
  isTransient: z.boolean(),
});

const FINDINGS = VERSION.extend({ otherVersions: z.array(VERSION).optional() });

export function isTooLarge({ files }: Job): boolean {
  return files.reduce((sum, { bytes }) => sum + bytes.length, 0) > JOB_MEGABYTES * MEGABYTE;
}

export function formatJob({ files, isFinal, leftOut, seed, assignment }: Job): string {
  const encoded = files.map(({ path, bytes }) => ({ path, bytes: Buffer.from(bytes).toString('base64') }));
  return JSON.stringify({ files: encoded, isFinal, leftOut, seed, assignment });
}

export function parseJob(text: string): Job {
  const { files, assignment, ...rest } = checked(JOB, text, 'job');
  const job = {
    ...rest,
    assignment: assignment as unknown as Job['assignment'],
    files: files.map(({ path, bytes }) => ({ path, bytes: Buffer.from(bytes, 'base64') })),
  };
  if (isTooLarge(job)) throw new Error(`The queue held a job of more than ${JOB_MEGABYTES} MB.`);
  return job;
}

export function parseFindings(text: string): Findings {
  return checked(FINDINGS, text, 'result');
}

function checked<Shape>(schema: z.ZodType<Shape>, text: string, noun: string): Shape {
  const { data, error } = schema.safeParse(JSON.parse(text));
  if (!error) return data;
  const [issue] = error.issues;
  throw new Error(
    `The queue held a ${noun} that is not valid (${issue?.message}: ${issue?.path.join('.')}).`,
  );
}
