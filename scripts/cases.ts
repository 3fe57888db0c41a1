// Reads the submissions under fixtures/submissions, each of which declares its verdict.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { productPath } from '@gamemark/games';
import { parse } from 'yaml';
import * as z from 'zod';

const ROOT = productPath('fixtures', 'submissions');
const VERDICT_FILE = 'verdict.yaml';
const ASSIGNMENT_FILE = 'assignment.yaml';
const ids = z.array(z.string()).default([]);
const verdictSchema = z.strictObject({
  about: z.string(),
  base: z.string().optional(),
  edits: z.array(z.strictObject({ file: z.string(), find: z.string(), replace: z.string() })).default([]),
  remove: ids,
  status: z.enum(['graded', 'review']).default('graded'),
  fails: ids,
  skipped: ids,
  /** A part of one of the result's notes. */
  note: z.string().optional(),
  groups: z.array(z.string()).optional(),
  needs: ids,
});

export interface Case extends z.infer<typeof verdictSchema> {
  /** The name of its folder, and what to give to a command: that name, or the case's own assignment file. */
  assignment: string;
  assignmentArgument: string;
  name: string;
  files: { path: string; bytes: Buffer }[];
}

/** Every submission under fixtures/submissions, with its patches applied. */
export function readCases(root = ROOT): Case[] {
  const folders = (path: string): string[] =>
    readdirSync(path, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? [entry.name] : []));
  return folders(root).flatMap((assignment) =>
    folders(join(root, assignment)).map((name) => readCase(root, assignment, name)),
  );
}

/** The least that a PDF reader opens: one blank page. */
export const REPORT = {
  path: 'report.pdf',
  bytes: Buffer.from(
    '%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]>>endobj\ntrailer<</Root 1 0 R>>\n%%EOF\n',
  ),
};

export function writeCase({ files }: Pick<Case, 'files'>, folder: string): void {
  for (const { path, bytes } of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}

function readCase(root: string, assignment: string, name: string): Case {
  const folder = join(root, assignment, name);
  const verdict = verdictSchema.parse(parse(readFileSync(join(folder, VERDICT_FILE), 'utf8')));
  const base = verdict.base ? readCase(root, assignment, verdict.base) : undefined;
  const files = new Map(base?.files.map(({ path, bytes }) => [path, Buffer.from(bytes)]));
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    if (entry.isFile()) files.set(relative(folder, file).replaceAll(sep, '/'), readFileSync(file));
  }
  for (const path of [VERDICT_FILE, ASSIGNMENT_FILE, ...verdict.remove]) files.delete(path);
  for (const { file, find, replace } of verdict.edits) {
    // Latin-1 carries any bytes through unchanged.
    const asBytes = (text: string): string => Buffer.from(text).toString('latin1');
    const pieces = files.get(file)?.toString('latin1').split(asBytes(find)) ?? [];
    if (pieces.length !== 2) throw new Error(`${assignment}/${name}: "${find}" must occur once in ${file}.`);
    files.set(file, Buffer.from(pieces.join(asBytes(replace)), 'latin1'));
  }
  const ownFile = join(folder, ASSIGNMENT_FILE);
  const assignmentArgument = existsSync(ownFile) ? ownFile : (base?.assignmentArgument ?? assignment);
  return {
    ...verdict,
    assignment,
    assignmentArgument,
    name,
    files: [...files].map(([path, bytes]) => ({ path, bytes })),
  };
}
