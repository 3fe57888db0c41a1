import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Queue } from 'bullmq';
import { execa } from 'execa';
import { describe, expect, it, onTestFinished } from 'vitest';
import { lacks } from '../../../../packages/runner/test/support/programs.ts';
import { formatJob } from '../../src/grading/queue/job-format.ts';
import { JobStore } from '../../src/grading/queue/job-store.ts';
import { listWorkers, queueNameOf } from '../../src/grading/queue/worker-list.ts';
import { GAME, LAB, scratch } from '../instructor/support.ts';
import { freePort } from './redis-server.ts';
import { classOf, gamemark, site, until } from './support.ts';

const PASSWORD = 'open/sesame@7';

describe.skipIf(lacks('redis-server', 'python3', 'bwrap'))('access to the queue', () => {
  it('says when there is no server, for both commands', async () => {
    const [root, queue] = [scratch(classOf(1)), `redis://127.0.0.1:${await freePort()}`];
    for (const command of [['worker'], ['grade', 'hangman', 'class', '--out', 'out']])
      expect(await gamemark(root, [...command, '--queue', queue]).done).toMatchObject({
        exitCode: 2,
        stderr: expect.stringContaining(`Cannot use the queue at ${queue}: connect ECONNREFUSED`),
      });
  });

  it('keeps a password out of a usage error', async () => {
    const queue = `redis://127.0.0.1:${await freePort()}`;
    const { stderr } = await gamemark(scratch(), [
      'worker',
      '--queue',
      queue,
      queue.replace('//', '//:sesame@'),
    ]).done;
    expect(stderr).toContain(`Unknown argument: ${queue}`);
  });

  it.skipIf(lacks('openssl'))('uses TLS and a password, which no log and no student sees', async () => {
    const keys = scratch();
    const [key, certificate] = [join(keys, 'key.pem'), join(keys, 'certificate.pem')];
    await execa`openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout ${key} -out ${certificate}`;
    const showsEnvironment = `import os, sys\nsys.exit('saw ' + ' '.join(os.environ.values()))\n`;
    const { port, worker, grade, results } = await site(
      { 'class/a/game.py': GAME, 'class/b/game.py': showsEnvironment },
      (port) => [
        ...['--port', '0', '--tls-port', String(port), '--tls-auth-clients', 'no'],
        ...['--tls-cert-file', certificate, '--tls-key-file', key, '--requirepass', PASSWORD],
      ],
    );
    const queue = `rediss://127.0.0.1:${port}/2`;
    const withPassword = (password: string) => queue.replace('//', `//:${encodeURIComponent(password)}@`);
    const env = { NODE_EXTRA_CA_CERTS: certificate };

    const refusals = await Promise.all([
      grade({ queue: withPassword(PASSWORD) }).done,
      grade({ queue, env }).done,
      grade({ queue: withPassword('not-sesame'), env }).done,
    ]);
    expect(refusals).toMatchObject([
      { exitCode: 2, stderr: expect.stringMatching(/self-signed certificate.*\n.*NODE_EXTRA_CA_CERTS/) },
      { exitCode: 2, stderr: expect.stringMatching(/NOAUTH.*\n.*GAMEMARK_QUEUE_PASSWORD/) },
      { exitCode: 2, stderr: expect.stringContaining('WRONGPASS') },
    ]);

    const workers = await Promise.all([
      worker({ queue, env: { ...env, GAMEMARK_QUEUE_PASSWORD: PASSWORD } }),
      worker({ queue: withPassword(PASSWORD), env: { ...env, GAMEMARK_QUEUE_PASSWORD: 'unused-sesame' } }),
    ]);
    const run = await grade({ queue: withPassword(PASSWORD), env }).done;
    expect(results()[0]?.score).toBe(100);
    expect(JSON.stringify(results()[1])).toContain('C.UTF-8');
    const commandLines = workers.map(({ done }) => readFileSync(`/proc/${done.pid}/cmdline`, 'utf8'));
    const shown = [...refusals, run].flatMap(({ stdout, stderr }) => [stdout, stderr]);
    expect(JSON.stringify([shown, workers.map(({ log }) => log), commandLines, results()])).not.toContain(
      'sesame',
    );
  });

  it('answers a job that is not valid with an error, and goes on', async () => {
    const { root, redis, worker, grade, scores } = await site(classOf(1));
    await worker();
    const [group = ''] = (await listWorkers(redis)).map(queueNameOf);
    const queue = new Queue(group, { connection: redis, prefix: 'gamemark' });
    onTestFinished(() => queue.close());
    const jobStore = new JobStore(redis, 600_000);
    const job = {
      files: [{ path: 'game.py', bytes: Buffer.from(GAME) }],
      isFinal: true,
      seed: 1,
      assignment: LAB,
    };
    const faulty = {
      command: JSON.stringify({ ...JSON.parse(formatJob(job)), command: { text: 'true', folder: root } }),
      'inside its folder': formatJob(job).replace('game.py', '../game.py'),
      JSON: 'half a j',
    };
    for (const [cause, text] of Object.entries(faulty)) {
      await jobStore.send(cause, text);
      await queue.add('grade', {}, { jobId: cause });
      const findings = await until(async () => (await jobStore.look(cause)).findings);
      expect(JSON.parse(String(findings))).toMatchObject({
        verdicts: {},
        error: expect.stringContaining(cause),
      });
    }
    await grade().done;
    expect(scores()).toEqual([100]);
  });
});
