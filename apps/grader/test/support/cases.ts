import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { loadAssignment, productPath } from '@gamemark/assignments';
import { parse } from 'yaml';
import * as z from 'zod';
import type { Workshop } from '../../src/build/workshop-types.ts';
import type { SubmissionFile } from '../../src/intake/submission.ts';
import { runJob } from '../../src/job/run-job.ts';
import type { Result } from '../../src/score/result.ts';
import { scoreFindings } from '../../src/score/score.ts';

const ROOT = productPath('fixtures', 'submissions');
const VERDICT_FILE = 'verdict.yaml';
const ids = z.array(z.string()).default([]);
const verdictSchema = z.strictObject({
  about: z.string(),
  base: z.string().optional(),
  edits: z.array(z.strictObject({ file: z.string(), find: z.string(), replace: z.string() })).default([]),
  remove: ids,
  status: z.enum(['graded', 'review']).default('graded'),
  fails: ids,
  skipped: ids,
  groups: z.array(z.string()).optional(),
  needs: ids,
});

export interface Case extends z.infer<typeof verdictSchema> {
  assignment: string;
  name: string;
  files: SubmissionFile[];
}

/** Every submission under fixtures/submissions, with its patches applied. */
export function readCases(root = ROOT): Case[] {
  const folders = (path: string) =>
    readdirSync(path, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? [entry.name] : []));
  return folders(root).flatMap((assignment) =>
    folders(join(root, assignment)).map((name) => readCase(root, assignment, name)),
  );
}

export async function gradeCase({ assignment: name, files, name: id }: Case, workshop: Workshop, seed = 1) {
  const assignment = await loadAssignment(name);
  return scoreFindings(id, await runJob({ assignment, files, seed, isFinal: false }, workshop), assignment);
}

/** A result in the terms that a case declares. Nothing is blocked in particular when the build fails. */
export function outcomeOf({ status, checks }: Result, { groups }: Case) {
  const compared = checks.filter(({ group }) => group !== 'build' && (!groups || groups.includes(group)));
  const having = (wanted: string) =>
    compared.flatMap(({ id, status }) => (status === wanted ? [id] : [])).sort();
  const isBuilt = checks[0]?.status === 'pass';
  return { status, fails: having('fail'), skipped: isBuilt ? having('skipped') : [] };
}

export function declaredOutcome({ status, fails, skipped }: Case) {
  return {
    status,
    fails: fails.filter((id) => id !== 'build').sort(),
    skipped: status === 'review' ? [] : skipped.toSorted(),
  };
}

function readCase(root: string, assignment: string, name: string): Case {
  const folder = join(root, assignment, name);
  const verdict = verdictSchema.parse(parse(readFileSync(join(folder, VERDICT_FILE), 'utf8')));
  const inherited = verdict.base ? readCase(root, assignment, verdict.base).files : [];
  const files = new Map(inherited.map(({ path, bytes }) => [path, Buffer.from(bytes)]));
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    if (entry.isFile()) files.set(relative(folder, file).replaceAll(sep, '/'), readFileSync(file));
  }
  for (const path of [VERDICT_FILE, ...verdict.remove]) files.delete(path);
  for (const { file, find, replace } of verdict.edits) {
    // Latin-1 carries any bytes through unchanged.
    const asBytes = (text: string) => Buffer.from(text).toString('latin1');
    const pieces = files.get(file)?.toString('latin1').split(asBytes(find)) ?? [];
    if (pieces.length !== 2) throw new Error(`${assignment}/${name}: "${find}" must occur once in ${file}.`);
    files.set(file, Buffer.from(pieces.join(asBytes(replace)), 'latin1'));
  }
  return { ...verdict, assignment, name, files: [...files].map(([path, bytes]) => ({ path, bytes })) };
}
