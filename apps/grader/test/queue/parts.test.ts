import { posix } from 'node:path';
import { setImmediate as pause } from 'node:timers/promises';
import { builtInNames, loadAssignment } from '@gamemark/assignments';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatJob, parseFindings, parseJob } from '../../src/grading/queue/job-format.ts';
import { requirementsFor } from '../../src/grading/queue/requirements.ts';
import { queueSettings } from '../../src/grading/queue/settings.ts';
import { TaskGate } from '../../src/grading/queue/task-gate.ts';
import type { Setup } from '../../src/grading/queue/worker-list.ts';
import { WorkerPool } from '../../src/grading/queue/worker-pool.ts';
import { graderFiles } from '../../src/publish/zips/zip.ts';
import { GAME, LAB } from '../instructor/support.ts';

const SEEDED = { seed: 8 };
const jobWith = (files: Record<string, string | Uint8Array>, assignment = LAB) => ({
  files: Object.entries(files).map(([path, content]) => ({ path, bytes: Buffer.from(content) })),
  isFinal: true,
  seed: 1,
  assignment,
});

describe('a job in the queue', () => {
  it.each(builtInNames())('arrives unchanged for %s', async (name) => {
    const job = jobWith({ 'é/a..b.py': Uint8Array.of(0, 255, 13), empty: '' }, await loadAssignment(name));
    expect(parseJob(formatJob(job))).toEqual(job);
  });

  it('is refused whenever a path leaves its folder', () => {
    const paths = fc.array(fc.constantFrom('..', '.', '', 'a', '...'), { minLength: 1, maxLength: 5 });
    fc.assert(
      fc.property(paths, (parts) => {
        const path = `${parts.join('/')}/game.py`;
        fc.pre(!posix.resolve('/job', path).startsWith('/job/'));
        expect(() => parseJob(formatJob(jobWith({ [path]: '' })))).toThrow('inside its folder');
      }),
      SEEDED,
    );
  });

  it('cannot come back as findings of another shape', () => {
    expect(() => parseFindings('{"verdicts":{"build":{"status":"great"}}}')).toThrow('not valid');
  });
});

describe('the pool of workers', () => {
  const member = (setup: Setup, slots = 1) => ({
    name: 'w',
    version: '1',
    build: 'b',
    slots,
    setup: { platform: 'x64', ...setup },
  });
  const fleetOf = (...members: ReturnType<typeof member>[]) => {
    const pool = new WorkerPool('b', () => {});
    pool.update(members);
    return pool;
  };

  it('takes the version with the most slots, then the newest', () => {
    const [older, newer] = [{ python: '3.9.1' }, { python: '3.11.0' }];
    expect(fleetOf(member(older, 2), member(newer)).needs(['python'])).toMatchObject(older);
    expect(fleetOf(member(older), member(newer)).needs(['python'])).toMatchObject(newer);
  });

  it('keeps to its choice, whoever joins or leaves', () => {
    const pool = fleetOf(member({ java: '17' }));
    const needs = pool.needs(['java']);
    pool.update([member({ java: '21' }, 9), member({ java: '17', platform: 'arm64' }, 9)]);
    expect(pool.needs(['java'])).toEqual(needs);
    expect(pool.groupsFor(needs)).toEqual([]);
  });

  it('asks only for the language that a hand-in will be built in', () => {
    const job = jobWith({ 'hangman.py': GAME, 'site/menu.js': 'let open;' });
    expect(requirementsFor(job, fleetOf(member({ python: '3' })))).toEqual({
      needs: { platform: 'x64', python: '3' },
    });
  });
});

describe("the queue's address", () => {
  it('gives the server its secrets, and the label none', () => {
    expect(queueSettings('rediss://ta:50%25%40x@[::1]:7000/3', {})).toMatchObject({
      label: 'rediss://[::1]:7000/3',
      server: { host: '::1', port: 7000, db: 3, username: 'ta', password: '50%@x', tls: {} },
    });
  });

  it.each([
    '',
    'host:6379',
    'http://host',
    'redis://',
    'redis://:ses/ame@host',
    'redis://host?password=sesame',
  ])('refuses "%s" without repeating it', (address) =>
    expect(() => queueSettings(address, {})).toThrow(/^--queue needs an address(?!.*ame@|.*sesame)/),
  );
});

it('runs a task that asks to be alone with no other, even after a failure', () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.boolean(), fc.nat(3))), async (tasks) => {
      const gate = new TaskGate();
      const running = new Set<number>();
      const company: number[][] = [];
      const taken = tasks.map(([isAlone, length], index) =>
        gate.take(isAlone, async () => {
          company.push([...running.add(index)]);
          for (let step = 0; step < length; step++) await pause();
          running.delete(index);
          if (length === 1) throw new Error('Failed.');
        }),
      );
      await Promise.allSettled(taken);
      expect(company).toHaveLength(tasks.length);
      expect(company.filter((group) => group.length > 1 && group.some((index) => tasks[index]?.[0]))).toEqual(
        [],
      );
    }),
    SEEDED,
  ));

it('leaves BullMQ out of bundles', async () => {
  const files = await graderFiles(LAB, 'grader');
  expect(
    files.filter(({ content }) => Buffer.from(content).includes('bullmq')).map(({ path }) => path),
  ).toEqual([]);
});
