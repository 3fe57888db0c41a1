import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { productPath } from '@gamemark/games';
import { execa } from 'execa';
import { Redis, type RedisOptions } from 'ioredis';
import { onTestFinished, vi } from 'vitest';
import type { Result } from '../../src/store/result.ts';
import { type Files, GAME, scratch, WRONG_GAME } from '../instructor/support.ts';
import { freePort, startRedis } from './redis-server.ts';

type Env = Record<string, string>;

/** Workers keep the usual times unless a test needs them quick, so that a busy machine cannot stall their jobs. */
export const QUICK = { GAMEMARK_QUEUE_STALL_SECONDS: '3' };

export const until = (isDone: () => unknown) => vi.waitUntil(isDone, { timeout: 150_000, interval: 10 });

/** Every third student has a slip that costs 3 points. Each file is marked, so that it can be found in the queue. */
export function classOf(size: number): Files {
  const games = Array.from({ length: size }, (_, index) => (index % 3 === 1 ? WRONG_GAME : GAME));
  return Object.fromEntries(games.map((game, index) => [`class/s-${index}/game-of-${index}.py`, game]));
}

export const scoresOf = (size: number) =>
  Array.from({ length: size }, (_, index) => (index % 3 === 1 ? 97 : 100));

/** The real command, with what it has written to standard error so far. */
export function gamemark(cwd: string, args: string[], env: Env = {}, bin = productPath('bin/gamemark.js')) {
  const done = execa(process.execPath, [bin, ...args], { cwd, env, reject: false });
  const running = { done, log: '', kill: (signal: NodeJS.Signals = 'SIGKILL') => done.kill(signal) };
  done.stderr.on('data', (text) => {
    running.log += text;
  });
  onTestFinished(async () => {
    done.kill('SIGTERM');
    await done;
  });
  return running;
}

/** A class folder, and a server of its own. */
export async function site(
  files: Files,
  settings: (port: number, root: string) => string[] = () => [],
  client: RedisOptions = {},
) {
  const root = scratch(files);
  const port = await freePort();
  const address = `redis://127.0.0.1:${port}`;
  const start = () => startRedis(port, root, settings(port, root));
  let server = await start();
  const redis = new Redis({
    host: '127.0.0.1',
    port,
    lazyConnect: true,
    maxRetriesPerRequest: null,
    ...client,
  });
  redis.on('error', () => {});
  onTestFinished(() => {
    redis.disconnect();
    return server.kill();
  });
  const results = (out = 'out'): Result[] =>
    JSON.parse(readFileSync(join(root, out, 'results.json'), 'utf8')).submissions;

  return {
    root,
    port,
    address,
    redis,
    results,
    scores: (out?: string) => results(out).map(({ score }) => score),
    storedJobs: () => redis.keys('gamemark:job:*'),
    killServer: () => server.kill(),
    async startServer() {
      server = await start();
    },
    async worker({
      env = {} as Env,
      jobs = 1,
      languages = ['python'],
      queue = address,
      bin = undefined as string | undefined,
    } = {}) {
      const worker = gamemark(
        root,
        ['worker', '--queue', queue, '--jobs', String(jobs), '--language', ...languages],
        env,
        bin,
      );
      await until(() => worker.log.includes('is ready') || worker.done.exitCode !== null);
      return worker;
    },
    grade({
      env = {} as Env,
      out = 'out',
      queue = address,
      more = [] as string[],
      assignment = 'hangman-team-v1',
    } = {}) {
      return gamemark(root, ['grade', assignment, 'class', '--out', out, '--queue', queue, ...more], {
        ...QUICK,
        ...env,
      });
    },
  };
}

export function timesIn(pattern: RegExp, ...processes: { log: string }[]) {
  return processes.flatMap(({ log }) => log.split('\n')).filter((line) => pattern.test(line)).length;
}
