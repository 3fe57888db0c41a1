// Grades every fixture submission again and again, half of the time with every core kept busy,
// and lists each score that differs between gradings.
// Usage: npm run steadiness -- [--gradings 20]
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { $, argv, fs, path, tmpdir } from 'zx';
import { readCases, writeCase } from './cases.ts';

const gradings = Number(argv.gradings ?? 20);
const scratch = tmpdir();
const cases = readCases();
const outcomes = new Map<string, string[]>();

try {
  for (const each of cases) writeCase(each, path.join(scratch, each.assignment, each.name));
  for (let grading = 1; grading <= gradings; grading++) {
    const busyCores = grading % 2 === 0 ? availableParallelism() : 0;
    const spinners = Array.from({ length: busyCores }, () => new Worker('for (;;);', { eval: true }));
    const started = Date.now();
    try {
      for (const assignment of new Set(cases.map((each) => each.assignment))) await grade(assignment);
    } finally {
      await Promise.all(spinners.map((spinner) => spinner.terminate()));
    }
    console.error(
      `Grading ${grading}, ${busyCores} cores busy: ${Math.round((Date.now() - started) / 1000)} s`,
    );
  }
} finally {
  await fs.remove(scratch);
}
const unsteady = [...outcomes].filter(([, all]) => new Set(all).size > 1);
console.log(
  `${outcomes.size - unsteady.length} of ${outcomes.size} submissions scored the same in ${gradings} gradings.`,
);
if (unsteady.length > 0) process.exitCode = 1;

async function grade(assignment: string): Promise<void> {
  const [folder, out] = [path.join(scratch, assignment), path.join(scratch, `${assignment}-marks`)];
  await $({
    quiet: true,
  })`node bin/gamemark.js grade ${assignment} ${folder} --out ${out} --any-language --fresh`;
  const { submissions } = await fs.readJson(path.join(out, 'results.json'));
  for (const { id, status, score, maxScore, checks } of submissions) {
    const name = `${assignment}/${id}`;
    const all = [...(outcomes.get(name) ?? []), `${status} ${score}/${maxScore}`];
    outcomes.set(name, all);
    if (all.at(-1) === all[0]) continue;
    const lapses = checks.filter(
      (check: { score: number; maxScore: number }) => check.score < check.maxScore,
    );
    console.log(`${name}: ${all[0]} at first, now ${all.at(-1)}: ${JSON.stringify(lapses)}`);
  }
}
