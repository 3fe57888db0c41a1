import { describe, expect, it } from 'vitest';
import { lacks } from '../../../../packages/runner/test/support/programs.ts';
import { GAME } from '../instructor/support.ts';
import { classOf, QUICK, scoresOf, site, timesIn, until } from './support.ts';

/** Long enough that a fault injected once the job has started lands in the middle of it. */
const SLOW = `import time\ntime.sleep(0.2)\n${GAME}`;
const WITH_SLOW = { ...classOf(3), 'class/s-0/game-of-0.py': SLOW };
const IMPATIENT = { GAMEMARK_QUEUE_WAIT_SECONDS: '2' };

describe.skipIf(lacks('redis-server', 'python3', 'bwrap'))('faults while grading on workers', () => {
  it.each(['SIGKILL', 'SIGTERM'] as const)(
    'loses nothing when a worker gets %s in mid-job',
    async (signal) => {
      const { worker, grade, scores, storedJobs } = await site(WITH_SLOW);
      const first = await worker({ env: QUICK });
      const run = grade();
      await until(() => first.log.includes('Started'));
      first.kill(signal);
      const second = await worker({ env: QUICK });
      expect(await run.done).toMatchObject({ exitCode: 0 });
      expect(scores()).toEqual(scoresOf(3));
      expect(timesIn(/^Finished/, first, second)).toBe(3);
      // A worker that is asked to stop does not count against its job.
      expect(timesIn(/again, alone/, second)).toBe(signal === 'SIGKILL' ? 1 : 0);
      expect(await storedJobs()).toEqual([]);
    },
  );

  it('moves jobs to a machine with other languages when the last of a kind dies', async () => {
    const { worker, grade, scores } = await site(WITH_SLOW);
    const first = await worker({ env: QUICK });
    const run = grade();
    await until(() => first.log.includes('Started'));
    first.kill();
    await worker({ languages: ['python', 'javascript'] });
    expect(await run.done).toMatchObject({ exitCode: 0 });
    expect(scores()).toEqual(scoresOf(3));
  });

  it('takes one answer when a frozen worker wakes after its job has gone to another', async () => {
    const { worker, grade, scores, storedJobs } = await site({ 'class/s-0/game.py': SLOW });
    const first = await worker({ env: QUICK });
    const run = grade();
    await until(() => first.log.includes('Started'));
    first.kill('SIGSTOP');
    try {
      await worker({ env: QUICK });
      await run.done;
    } finally {
      first.kill('SIGCONT');
    }
    await until(() => first.log.includes('Finished'));
    expect(scores()).toEqual([100]);
    expect(await storedJobs()).toEqual([]);
  });

  it('blames a job that keeps killing workers, and not the jobs beside it', async () => {
    const slowClass = Object.fromEntries([0, 1, 2].map((n) => [`class/s-${n}/game-of-${n}.py`, SLOW]));
    const { worker, grade, results, redis } = await site(slowClass);
    let current = await worker({ env: QUICK, jobs: 3 });
    const run = grade();
    await until(() => timesIn(/^Started/, current) === 3);
    const ids = [...current.log.matchAll(/Started (\S+)\./g)].map(([, id]) => id);
    const jobs = await Promise.all(ids.map((id) => redis.hget(`gamemark:job:${id}`, 'job')));
    const killer = ids[jobs.findIndex((job) => job?.includes('game-of-0.py'))];
    for (let deaths = 0; deaths < 3; deaths++) {
      await until(() => current.log.includes(`Started ${killer}`));
      current.kill();
      current = await worker({ env: QUICK, jobs: 3 });
    }
    expect(await run.done).toMatchObject({ exitCode: 0 });
    expect(results().map(({ status }) => status)).toEqual(['error', 'graded', 'graded']);
    expect(results()).toMatchObject([{}, { score: 100 }, { score: 100 }]);
    expect(JSON.stringify(results()[0])).toContain('A worker died each of the 3 times');
  });

  it.each([
    ['nothing', []],
    ['its data', ['--appendonly', 'yes', '--appendfsync', 'always']],
  ])('loses nothing when the server restarts with %s', async (_, settings) => {
    const { worker, grade, scores, killServer, startServer, storedJobs } = await site(
      WITH_SLOW,
      () => settings,
    );
    const workers = await Promise.all([worker({ env: QUICK }), worker({ env: QUICK })]);
    const run = grade();
    await until(() => timesIn(/^Started/, ...workers) > 0);
    await killServer();
    await until(() => run.log.includes('Lost the queue'));
    await startServer();
    expect(await run.done).toMatchObject({
      exitCode: 0,
      stderr: expect.stringContaining('The queue is back.'),
    });
    expect(scores()).toEqual(scoresOf(3));
    expect(await storedJobs()).toEqual([]);
  });

  it('takes over the jobs of a killed grade, and runs none twice', async () => {
    const { worker, grade, scores, storedJobs, redis } = await site(WITH_SLOW);
    const workers = await Promise.all([worker(), worker()]);
    const run = grade();
    await until(async () => (await storedJobs()).length === 3 && timesIn(/^Started/, ...workers) === 2);
    run.kill();
    await run.done;
    await until(() => timesIn(/^Finished/, ...workers) >= 2);
    const leases = await Promise.all((await storedJobs()).map((key) => redis.ttl(key)));
    expect(leases.length).toBeGreaterThan(0);
    expect(leases.every((seconds) => seconds > 0 && seconds <= 60)).toBe(true);
    await grade().done;
    expect(scores()).toEqual(scoresOf(3));
    expect(timesIn(/^Started/, ...workers)).toBe(3);
  });

  it('keeps to --jobs in flight, and withdraws them on Ctrl-C', async () => {
    const { worker, grade, storedJobs } = await site({ ...classOf(6), 'class/s-0/game-of-0.py': SLOW });
    const only = await worker();
    const run = grade({ more: ['--jobs', '2'] });
    await until(() => only.log.includes('Started'));
    expect((await storedJobs()).length).toBeLessThanOrEqual(2);
    run.kill('SIGINT');
    expect(await run.done).toMatchObject({ exitCode: 130 });
    expect(await storedJobs()).toEqual([]);
  });

  it.each([
    ['workers', /No worker with .*Python.* has been on redis:\S+ for 2 s/],
    ['server', /The queue at redis:\S+ has not answered for 2 s/],
  ])('stops with the cause when it loses the %s for good', async (lost, message) => {
    const { worker, grade, killServer } = await site(WITH_SLOW);
    const only = await worker({ env: QUICK });
    const run = grade({ env: IMPATIENT });
    await until(() => only.log.includes('Started'));
    await (lost === 'server' ? killServer() : only.kill());
    expect(await run.done).toMatchObject({ exitCode: 3, stderr: expect.stringMatching(message) });
  });

  it('says so when the server is full', async () => {
    const { worker, grade, redis } = await site(classOf(1));
    await worker({ env: { GAMEMARK_QUEUE_STALL_SECONDS: '120' } });
    await redis.config('SET', 'maxmemory', '1');
    expect(await grade().done).toMatchObject({
      exitCode: 3,
      stderr: expect.stringMatching(/refused a job: OOM/),
    });
  });
});
