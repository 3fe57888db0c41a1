// Measures what the queue costs for each job, and so how many workers one `grade` can feed.
// Usage: npm run bench-queue -- [--students 300]

import { availableParallelism, cpus } from 'node:os';
import { loadAssignment } from '@gamemark/assignments';
import { $, argv, fs, path, sleep, tmpdir } from 'zx';
import { graderBuild } from '../apps/grader/src/grading/job/grader-build.ts';
import { connect } from '../apps/grader/src/grading/queue/connection.ts';
import { Dispatcher } from '../apps/grader/src/grading/queue/dispatcher.ts';
import { formatJob, parseFindings } from '../apps/grader/src/grading/queue/job-format.ts';
import { serve } from '../apps/grader/src/grading/queue/serve.ts';
import { queueSettings } from '../apps/grader/src/grading/queue/settings.ts';
import { listWorkers } from '../apps/grader/src/grading/queue/worker-list.ts';
import { WorkerPool } from '../apps/grader/src/grading/queue/worker-pool.ts';
import type { Findings } from '../apps/grader/src/store/findings.ts';
import { freePort, startRedis } from '../apps/grader/test/queue/redis-server.ts';
import { type Case, readCases, writeCase } from './cases.ts';

const students = Number(argv.students ?? 300);
const [REAL_STUDENTS, INSTANT_SLOTS] = [40, 32];
const scratch = tmpdir();
const gamemark = [process.execPath, path.resolve('bin/gamemark.js')];
const { files } = readCases().find(
  ({ assignment, name }) => `${assignment}/${name}` === 'mastermind/correct-java',
) as Case;
const port = await freePort();
const address = `redis://127.0.0.1:${port}`;
const settings = queueSettings(address, {});
const server = await startRedis(port, scratch);
const redis = await connect(settings, console.error);
const rows: string[] = [];

try {
  const local = await timeGrade('`grade`, local', REAL_STUDENTS);
  const worker = $({
    quiet: true,
    nothrow: true,
  })`exec ${gamemark} worker --queue ${address} --language java`;
  for (let tries = 0; tries < 600 && (await listWorkers(redis)).length === 0; tries++) await sleep(100);
  const queued = await timeGrade(
    '`grade --queue`, one real worker',
    REAL_STUDENTS,
    '--queue',
    address,
  ).finally(() => worker.kill());
  await worker;

  const stop = new AbortController();
  const findings = await savedFindings();
  const setup = { platform: 'instant', java: 'instant' };
  const run = async (): Promise<Findings> => findings;
  const instant = serve(settings, { setup, slots: INSTANT_SLOTS, run, signal: stop.signal, tell: () => {} });
  const fed: number[] = [];
  for (const size of [students, 10 * students])
    fed.push(await timeGrade('`grade --queue`, instant worker', size, '--queue', address));
  await timeRoundTrips('The queue alone, one job at a time', students, 0);
  await timeRoundTrips('The same, with a 1 MB file', Math.ceil(students / 10), 2 ** 20);
  stop.abort();
  await instant;

  const cores = availableParallelism();
  const workers = Math.floor(Math.min(local, queued) / Math.max(...fed));
  console.log(`${cores} cores of ${cpus()[0]?.model}, Node ${process.version}\n`);
  console.log(`| Case | Jobs | ms per job | Of which Redis's CPU |\n|---|--:|--:|--:|\n${rows.join('\n')}\n`);
  console.log(`Through the queue, a class takes ${(queued / local).toFixed(2)} times as long as locally.`);
  console.log(`One grade can feed ${workers} such workers, or ${workers * cores} cores.`);
} finally {
  redis.disconnect();
  await server.kill();
  await fs.remove(scratch);
}

/** The whole command, from reading the class to writing every report. */
async function timeGrade(label: string, size: number, ...options: string[]): Promise<number> {
  const [folder, out] = [path.join(scratch, 'class'), path.join(scratch, 'marks')];
  await Promise.all([fs.remove(folder), fs.remove(out)]);
  for (let index = 1; index <= size; index++) {
    const signed = files.map((file) => ({
      ...file,
      bytes: Buffer.from(`${file.bytes}\n// Student ${index}\n`),
    }));
    writeCase({ files: signed }, path.join(folder, `student-${index}`));
  }
  const time = await perJob(
    label,
    size,
    () => $({ quiet: true })`${gamemark} grade mastermind ${folder} --out ${out} ${options}`,
  );
  const { submissions } = await fs.readJson(path.join(out, 'results.json'));
  const graded = submissions.filter(({ status }: { status: string }) => status === 'graded').length;
  if (graded !== size) throw new Error(`Only ${graded} of ${size} submissions were graded.`);
  return time;
}

/** From packing a job to holding its findings. */
async function timeRoundTrips(label: string, jobs: number, extraBytes: number): Promise<void> {
  const pool = new WorkerPool(graderBuild(), () => {});
  pool.update(await listWorkers(redis));
  const dispatcher = new Dispatcher(redis, settings, pool);
  const report = { path: 'report.pdf', bytes: Buffer.alloc(extraBytes) };
  const job = { files: [...files, report], isFinal: true, assignment: await loadAssignment('mastermind') };
  await perJob(label, jobs, async () => {
    for (let seed = 0; seed < jobs; seed++) {
      const text = formatJob({ ...job, seed });
      const { error } = parseFindings(await dispatcher.deliver(`trip-${seed}`, text, pool.needs(['java'])));
      if (error) throw new Error(error);
    }
  });
  await dispatcher.close();
}

async function perJob(label: string, jobs: number, work: () => Promise<unknown>): Promise<number> {
  const [cpuBefore, started] = [await serverCpuMs(), performance.now()];
  await work();
  const time = (performance.now() - started) / jobs;
  const cpu = ((await serverCpuMs()) - cpuBefore) / jobs;
  rows.push(`| ${label} | ${jobs} | ${time.toFixed(1)} | ${cpu.toFixed(2)} |`);
  console.error(rows.at(-1));
  return time;
}

async function serverCpuMs(): Promise<number> {
  const figures = [...(await redis.info('cpu')).matchAll(/^used_cpu_(?:sys|user):(\S+)/gm)];
  return 1000 * figures.reduce((sum, [, seconds]) => sum + Number(seconds), 0);
}

/** Real findings, so that the instant worker's answers have the usual size. */
async function savedFindings(): Promise<Findings> {
  const folder = path.join(scratch, 'marks/.gamemark/students');
  const [name = ''] = await fs.readdir(folder);
  return (await fs.readJson(path.join(folder, name))).data.findings;
}
