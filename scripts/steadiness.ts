// Grades every fixture submission under many seeds, and lists each score that differs between them.
// Then grades the first seed again under other ids, in another order, with other --jobs and every core
// kept busy, and lists each verdict or piece of evidence that differs.
// Usage: npm run steadiness -- [--seeds 20] [--first-seed 1] [--only PATTERN] [--cases FOLDER] [--no-load]

import { availableParallelism } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { Worker } from 'node:worker_threads';
import { $, argv, fs, path, tmpdir } from 'zx';
import type { Result } from '../apps/grader/src/store/result.ts';
import { type Case, readCases, writeCase } from './cases.ts';

const firstSeed = Number(argv['first-seed'] ?? 1);
const seeds = Array.from({ length: Number(argv.seeds ?? 20) }, (_, index) => firstSeed + index);
const nameOf = ({ assignment, name }: Case): string => `${assignment}/${name}`;
const cases = readCases(argv.cases).filter((each) => new RegExp(argv.only ?? '').test(nameOf(each)));
const scratch = tmpdir();

try {
  const firsts = await gradeAll(firstSeed, cases);
  const unsteady = new Set<Case>();
  for (const seed of seeds.slice(1))
    for (const [each, result] of await gradeAll(seed, cases)) {
      const first = firsts.get(each) as Result;
      if (scoreOf(result) === scoreOf(first)) continue;
      if (!unsteady.has(each)) console.log(`${nameOf(each)}, seed ${firstSeed}: ${lapsesOf(first)}`);
      console.log(`${nameOf(each)}, seed ${seed}: ${lapsesOf(result)}`);
      unsteady.add(each);
    }
  report(cases.length - unsteady.size, `kept their score over ${seeds.length} seeds`);

  if (argv.load !== false) {
    const again = await underLoad(() => gradeAll(firstSeed, cases.toReversed(), ['--jobs', '5']));
    const changed = cases.filter(
      (each) => !isDeepStrictEqual(proofOf(firsts.get(each)), proofOf(again.get(each))),
    );
    for (const each of changed) console.log(`${nameOf(each)}: its verdicts or evidence differ under load`);
    report(cases.length - changed.length, 'got the same verdicts and evidence under other ids and load');
  }
} finally {
  await fs.remove(scratch);
}

/** A submission's id is its place in `ordered`. */
async function gradeAll(
  seed: number,
  ordered: readonly Case[],
  flags: string[] = [],
): Promise<Map<Case, Result>> {
  const started = Date.now();
  const results = new Map<Case, Result>();
  const [folder, out] = [path.join(scratch, 'class'), path.join(scratch, 'marks')];
  for (const assignment of new Set(ordered.map((each) => each.assignmentArgument))) {
    await Promise.all([fs.remove(folder), fs.remove(out)]);
    for (const [id, each] of ordered.entries())
      if (each.assignmentArgument === assignment) writeCase(each, path.join(folder, String(id)));
    const options = ['--out', out, '--seed', seed, '--any-language', ...flags];
    await $({ quiet: true })`node bin/gamemark.js grade ${assignment} ${folder} ${options}`;
    const { submissions } = await fs.readJson(path.join(out, 'results.json'));
    for (const result of submissions as Result[]) results.set(ordered[Number(result.id)] as Case, result);
  }
  console.error(`Seed ${seed}: ${Math.round((Date.now() - started) / 1000)} s`);
  return results;
}

async function underLoad<T>(work: () => Promise<T>): Promise<T> {
  const spinners = Array.from(
    { length: availableParallelism() },
    () => new Worker('for (;;);', { eval: true }),
  );
  return work().finally(() => Promise.all(spinners.map((spinner) => spinner.terminate())));
}

function scoreOf({ status, score, maxScore }: Result): string {
  return `${status} ${score}/${maxScore}`;
}

function lapsesOf(result: Result): string {
  const lapses = result.checks.filter(({ score, maxScore }) => score < maxScore);
  const told = lapses.map(({ id, status, message }) =>
    status === 'skipped' ? `${id} skipped` : `${id}: ${message}`,
  );
  return `${scoreOf(result)}; ${told.join('; ')}`;
}

/** All of a result but what names the student. */
function proofOf(result?: Result): unknown {
  return { ...result, id: undefined, name: undefined, handIn: undefined };
}

function report(count: number, what: string): void {
  console.log(`${count} of ${cases.length} submissions ${what}.`);
  if (count < cases.length) process.exitCode = 1;
}
