import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { loadAssignment } from '@gamemark/assignments';
import { type Assignment, productPath, rubricOf } from '@gamemark/games';
import { parse } from 'csv-parse/sync';
import { onTestFinished } from 'vitest';
import { ZipFile } from 'yazl';
import { runGrading } from '../../src/commands/run-grading.ts';
import type { Job } from '../../src/grading/job/job.ts';
import { openZip } from '../../src/intake/files/zip.ts';
import { summaryText } from '../../src/publish/summary.ts';
import type { Findings } from '../../src/store/findings.ts';
import type { GradeOptions } from '../../src/store/options.ts';

export type Files = Record<string, string | Buffer>;

export function scratch(files: Files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'gamemark-test-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  writeFiles(root, files);
  return root;
}

export function writeFiles(root: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

export function zip(files: Files, options = {}) {
  const archive = new ZipFile();
  for (const [path, content] of Object.entries(files)) archive.addBuffer(Buffer.from(content), path, options);
  archive.end();
  return buffer(archive.outputStream);
}

export async function unzip(source: string | Buffer) {
  const { entries, close } = await openZip(source);
  const files = await Promise.all(entries.map(async ({ path, read }) => [path, await read()] as const));
  close();
  return Object.fromEntries(files);
}

export const LAB = await loadAssignment('hangman-team-v1');

/** A source file that states its own findings, for tests of what happens to findings. 80 points without `reveal`. */
export function program(findings: Partial<Findings> & { fails?: string[] } = {}) {
  return JSON.stringify(findings);
}

function statedFindings({ files, assignment }: Job): Findings {
  const source = files.find(({ path }) => /\.(py|java)$/.test(path));
  const { fails = [], verdicts, ...rest } = JSON.parse(String(source?.bytes));
  const stated = rubricOf(assignment).map(({ id }) => [
    id,
    { status: fails.includes(id) ? 'fail' : 'pass', message: id },
  ]);
  return {
    language: 'python',
    holds: [],
    notes: [],
    isTransient: false,
    ...rest,
    verdicts: { ...Object.fromEntries(stated), ...verdicts },
  };
}

/** A folder with a class in `class/`, graded into `out/`. */
export function course(files: Files, assignment: Assignment = LAB) {
  const root = scratch(files);
  const at = (path: string) => join(root, path);
  const read = (path: string) => readFileSync(at(path), 'utf8');
  const grade = async (options: Partial<GradeOptions> & { as?: Assignment; toolchain?: string } = {}) => {
    const { downloads = ['class'], gradebook, adjust, as = assignment, toolchain = 'one' } = options;
    const jobs: Job[] = [];
    const runner = {
      concurrency: 2,
      fingerprint: async () => toolchain,
      run: async (job: Job) => {
        jobs.push(job);
        return statedFindings(job);
      },
      close: async () => {},
    };
    const paths = {
      downloads: downloads.map(at),
      out: at(options.out ?? 'out'),
      gradebook: gradebook && at(gradebook),
      adjust: adjust?.map(at),
    };
    const outcome = await runGrading(
      as,
      { assignment: as.name, sandbox: true, ...options, ...paths },
      { runner, signal: new AbortController().signal, tell: () => {} },
    );
    const byId = Object.fromEntries(outcome.results.map((result) => [result.id, result]));
    return { ...outcome, jobs, byId, text: summaryText(outcome, 'out', { width: 500 }) };
  };
  const table = (path: string) => parse(read(path), { bom: true, columns: true }) as Record<string, string>[];
  return { root, at, read, table, grade, write: (more: Files) => writeFiles(root, more) };
}

/** A real, correct program for `LAB`, and one with a wording slip that costs 3 points. */
export const GAME = readFileSync(
  productPath('fixtures/submissions/hangman-team-v1/correct-python/hangman.py'),
  'utf8',
);
export const WRONG_GAME = GAME.replace('You guessed it!', 'You guesed it!');
