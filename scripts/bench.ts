// Times the grader against what every grader of Java pays: plain javac on each submission, on every core.
// Usage: npm run bench -- [--students 100] [--keep FOLDER]

import { availableParallelism, cpus } from 'node:os';
import { $, argv, fs, glob, path, tmpdir } from 'zx';
import { type Case, REPORT, readCases, writeCase } from './cases.ts';

const students = Number(argv.students ?? 100);
const REPEATS = 7;
const scratch: string = argv.keep ?? tmpdir();
const gamemark = [process.execPath, path.resolve('bin/gamemark.js')];
const run = $({ quiet: true });
const rows: string[] = [];

try {
  for (const [assignment, target] of [
    ['mastermind', 1 / 3],
    ['hangman', 2 / 3],
  ] as const) {
    const folder = path.join(scratch, assignment);
    const folders = await writeClass(assignment, folder);
    // Half before and half after, so that a machine that slows or speeds up favours neither side.
    const halfBaseline = (half: number): Promise<number> =>
      seconds(compilerFor(folders.filter((_, index) => index % 2 === half)));
    const before = await halfBaseline(0);
    const grade = (): Promise<unknown> =>
      run`${gamemark} grade ${assignment} ${folder} --out ${folder}-marks`;
    await fs.remove(`${folder}-marks`);
    const first = await seconds(grade);
    const baseline = before + (await halfBaseline(1));
    await assertGraded(`${folder}-marks`);
    report(`\`grade ${assignment}\`, ${students} submissions`, first, baseline, '`javac` on each', target);
    report('the same run again', await seconds(grade), first, 'the first run', 1 / 20);
  }
  for (const assignment of ['mastermind', 'hangman']) {
    const [java, python] = ['correct-java', 'correct-python'].map((name) => {
      const folder = path.join(scratch, `${assignment}-${name}`);
      writeCase(
        readCases().find((each) => each.assignment === assignment && each.name === name) as Case,
        folder,
      );
      return folder;
    }) as [string, string];
    const check = (folder: string) => (): Promise<unknown> => run`${gamemark} check ${assignment} ${folder}`;
    const [javac = 0, ofJava = 0, ofPython = 0] = await medians([
      compilerFor([java]),
      check(java),
      check(python),
    ]);
    report(`\`check ${assignment}\`, Java`, ofJava, javac, 'one `javac`', 2);
    report(`\`check ${assignment}\`, Python`, ofPython, javac, 'one `javac`', 1);
  }
} finally {
  if (!argv.keep) await fs.remove(scratch);
}
console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}\n`);
console.log(
  '| Case | Seconds | Compared with | Its seconds | Ratio | Target | Met |\n|---|--:|---|--:|--:|--:|---|',
);
console.log(rows.join('\n'));

/** Right and wrong programs in turn, each made distinct. Those that sleep or hang would time the limits, not us. */
async function writeClass(assignment: string, folder: string): Promise<string[]> {
  const isJava = ({ path: file }: { path: string }): boolean => file.endsWith('.java');
  const cases = readCases().filter(
    (each) =>
      each.assignment === assignment &&
      each.status === 'graded' &&
      each.files.some(isJava) &&
      !each.fails.includes('runs') &&
      !/sleep|misbehave|windows|macosx/.test(each.name),
  );
  return Array.from({ length: students }, (_, index) => {
    const { files } = cases[index % cases.length] as Case;
    const student = path.join(folder, `student-${index + 1}`);
    const signed = files.map((file) =>
      isJava(file) ? { ...file, bytes: Buffer.from(`${file.bytes}\n// Student ${index + 1}\n`) } : file,
    );
    writeCase({ files: [...signed, REPORT] }, student);
    return student;
  });
}

function compilerFor(folders: readonly string[]): () => Promise<unknown> {
  return () => {
    const waiting = [...folders];
    const compileEach = async (): Promise<void> => {
      for (let folder = waiting.pop(); folder; folder = waiting.pop()) {
        await run`javac -d ${folder.replace(scratch, `${scratch}/classes`)} ${await glob('**/*.java', { cwd: folder, absolute: true })}`;
      }
    };
    return Promise.all(Array.from({ length: availableParallelism() }, compileEach));
  };
}

async function assertGraded(out: string): Promise<void> {
  const { submissions } = await fs.readJson(path.join(out, 'results.json'));
  const graded = submissions.filter(({ status }: { status: string }) => status === 'graded').length;
  if (graded !== students) throw new Error(`Only ${graded} of ${students} submissions were graded.`);
}

async function seconds(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

/** Takes turns, so that a noisy moment hits every task alike. */
async function medians(tasks: (() => Promise<unknown>)[]): Promise<number[]> {
  const times = tasks.map((): number[] => []);
  for (let round = 0; round < REPEATS; round++) {
    for (const [index, task] of tasks.entries()) times[index]?.push(await seconds(task));
  }
  return times.map((each) => each.sort((one, other) => one - other)[REPEATS >> 1] ?? 0);
}

function report(label: string, time: number, base: number, baseLabel: string, target: number): void {
  const cells = [
    label,
    time.toFixed(2),
    baseLabel,
    base.toFixed(2),
    (time / base).toFixed(3),
    target.toFixed(3),
  ];
  rows.push(`| ${cells.join(' | ')} | ${time / base <= target ? 'yes' : 'no'} |`);
  console.error(rows.at(-1));
}
