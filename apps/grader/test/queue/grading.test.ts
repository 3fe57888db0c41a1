import {
  appendFileSync,
  chmodSync,
  cpSync,
  mkdirSync,
  readFileSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { productPath } from '@gamemark/games';
import { describe, expect, it } from 'vitest';
import which from 'which';
import { lacks } from '../../../../packages/runner/test/support/programs.ts';
import { readCases, writeCase } from '../../../../scripts/cases.ts';
import { JOB_MEGABYTES } from '../../src/grading/queue/job-format.ts';
import { GAME, scratch } from '../instructor/support.ts';
import { classOf, gamemark, scoresOf, site, timesIn } from './support.ts';

/** A PATH with only these programs. */
function pathWith(...programs: string[]) {
  const folder = scratch();
  chmodSync(folder, 0o755);
  for (const name of programs) symlinkSync(which.sync(name), join(folder, name));
  return { PATH: folder };
}

/** A machine whose Python states another version, and then does as `body` says. */
function otherPython(body: string) {
  const home = scratch();
  chmodSync(home, 0o755);
  mkdirSync(join(home, 'bin'));
  const program = join(home, 'bin/python3');
  const describes = `case "$*" in *sys.executable*) printf '3.99.0\\n${program}\\n'; exit;; esac`;
  writeFileSync(program, `#!/bin/sh\n${describes}\n${body}\n`, { mode: 0o755 });
  return { env: { PATH: `${join(home, 'bin')}:${process.env.PATH}` }, program };
}

describe.skipIf(lacks('redis-server', '/usr/bin/python3', 'bwrap'))('grading on workers', () => {
  it.skipIf(lacks('javac', 'gcc'))(
    'gives the verdicts and evidence of a local run, and leaves nothing of a student behind',
    async () => {
      const { root, redis, worker, grade, results } = await site({ 'class/empty/notes.txt': 'Nothing yet.' });
      const cases = [
        'correct-java',
        'correct-c',
        'correct-python',
        'correct-javascript',
        'does-not-compile',
        'intro-misspelt',
      ];
      for (const each of readCases().filter(
        ({ assignment, name }) => assignment === 'mastermind' && cases.includes(name),
      ))
        writeCase(each, join(root, 'class', each.name));
      const workers = await Promise.all(
        [1, 2].map(() => worker({ languages: ['java', 'c', 'python', 'javascript'] })),
      );
      const local = gamemark(root, ['grade', 'mastermind', 'class', '--out', 'local']);
      expect(await grade({ assignment: 'mastermind' }).done).toMatchObject({ exitCode: 0 });
      await local.done;

      const marks = (out: string) =>
        results(out).map(({ id, status, score, checks }) => [id, status, score, checks]);
      expect(marks('out')).toEqual(marks('local'));
      expect(results().filter(({ status }) => status === 'error')).toEqual([]);
      expect(workers.map((each) => timesIn(/^Finished/, each))).not.toContain(0);
      await redis.config('SET', 'rdbcompression', 'no');
      await redis.save();
      const everything = readFileSync(join(root, 'dump.rdb'), 'latin1');
      expect(everything).toContain('gamemark:workers');
      expect(everything).not.toMatch(/gamemark:job:|verdicts|\.java/);

      const again = await grade({ assignment: 'mastermind' }).done;
      expect(again.stderr).toContain('Reused the saved findings for 7 of them');
      expect(timesIn(/^Started/, ...workers)).toBe(cases.length);
    },
  );

  it('keeps two runs, and two students with the same files, apart', async () => {
    const { worker, grade, scores, storedJobs } = await site({
      ...classOf(2),
      'class/twin/game-of-0.py': GAME,
    });
    const workers = await Promise.all([worker(), worker()]);
    await Promise.all([grade().done, grade({ out: 'other' }).done]);
    expect([scores(), scores('other')]).toEqual([scoresOf(3), scoresOf(3)]);
    expect(timesIn(/^Finished/, ...workers)).toBe(6);
    expect(await storedJobs()).toEqual([]);
  });

  it('carries a hand-in just under the limit, and refuses one over it', async () => {
    const large = { 'class/t/game.py': GAME, 'class/t/photo.png': Buffer.alloc(JOB_MEGABYTES * 2 ** 20) };
    const { worker, grade, results } = await site({
      ...classOf(1),
      'class/s-0/photo.png': Buffer.alloc((JOB_MEGABYTES - 1) * 2 ** 20),
      ...large,
    });
    await worker();
    await grade().done;
    expect(results().map(({ status }) => status)).toEqual(['graded', 'error']);
    expect(JSON.stringify(results()[1])).toContain('larger than 32 MB');
  });

  it('names a worker of another build, and gives it nothing', async () => {
    const { root, worker, grade, scores } = await site(classOf(1));
    for (const part of ['bin', 'dist', 'fixtures/words', 'package.json'])
      cpSync(productPath(part), join(root, 'copy', part), { recursive: true });
    appendFileSync(join(root, 'copy/dist/gamemark.js'), '// Another build.\n');
    const other = await worker({ bin: join(root, 'copy/bin/gamemark.js') });
    const alone = await grade().done;
    expect(alone.exitCode).toBe(2);
    expect(alone.stderr).toMatch(
      /gets no jobs: it runs another Gamemark.*\n.*No worker on redis:.* runs this Gamemark/,
    );
    await worker();
    await grade().done;
    expect(scores()).toEqual([100]);
    expect(timesIn(/^Started/, other)).toBe(0);
  });

  it('sends a language only to workers on which it works', async () => {
    const { worker, grade, scores, results } = await site(classOf(2));
    const bare = await worker({ env: otherPython('exit 1').env, languages: ['python', 'javascript'] });
    expect(bare.log).toContain('This worker takes no Python jobs.');
    await grade().done;
    expect(results().map(({ status }) => status)).toEqual(['error', 'error']);
    expect(JSON.stringify(results())).toContain('No worker has Python.');
    await worker();
    expect((await grade().done).stderr).toMatch(/gets no Python jobs: this run uses 3\S+, and it has none/);
    expect(scores()).toEqual(scoresOf(2));
    expect(timesIn(/^Started/, bare)).toBe(0);
  });

  it('uses one version of a language, and reuses nothing under another', async () => {
    const { worker, grade, scores } = await site(classOf(2));
    const { env, program } = otherPython('exec /usr/bin/python3 "$@"');
    const [usual, odd] = await Promise.all([worker({ jobs: 2 }), worker({ env })]);
    expect((await grade().done).stderr).toMatch(
      /gets no Python jobs: this run uses 3\S+, and it has 3\.99\.0/,
    );
    expect(scores()).toEqual(scoresOf(2));
    expect(timesIn(/^Started/, odd)).toBe(0);

    usual.kill('SIGTERM');
    await usual.done;
    // An upgrade under the running worker, which must then give no findings at all.
    utimesSync(program, 0, 0);
    const next = await grade({ env: { GAMEMARK_QUEUE_WAIT_SECONDS: '3' } }).done;
    expect(next.stderr).toMatch(/Using Python 3\.99\.0 on 1 worker[\s\S]*No worker with .*Python 3\.99\.0/);
    expect(await odd.done).toMatchObject({
      exitCode: 3,
      stderr: expect.stringContaining('has changed since'),
    });
    expect(timesIn(/^Finished/, odd)).toBe(0);
  });

  it('does not start a worker without the sandbox', async () => {
    const { worker, redis } = await site({});
    const { done } = await worker({ env: pathWith('python3') });
    expect(await done).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('bubblewrap, is not installed'),
    });
    expect(await redis.dbsize()).toBe(0);
  });
});
