import type { Redis } from 'ioredis';
import * as z from 'zod';
import { digestOf } from '../../store/digest.ts';
import { PREFIX } from './connection.ts';

/** Only add to this: every release must be able to read it, in order to name a worker of another version. */
const WORKER_INFO = z.object({
  name: z.string(),
  version: z.string(),
  build: z.string(),
  /** How many jobs it runs at once. */
  slots: z.int().positive(),
  /** The `platform`, and the version of each language that it has. */
  setup: z.record(z.string(), z.string()),
});

export type WorkerInfo = z.infer<typeof WORKER_INFO>;
export type Setup = WorkerInfo['setup'];

const ROSTER = `${PREFIX}:workers`;

/** Workers share a BullMQ queue only if they would grade alike, so none can take a job meant for another. */
export function queueNameOf({ build, setup }: WorkerInfo): string {
  return `workers-${digestOf(build, JSON.stringify(setup))}`;
}

export async function announce(redis: Redis, id: string, member: WorkerInfo, lifeMs: number): Promise<void> {
  await Promise.all([redis.set(keyOf(id), JSON.stringify(member), 'PX', lifeMs), redis.sadd(ROSTER, id)]);
}

export async function withdraw(redis: Redis, id: string): Promise<void> {
  await Promise.all([redis.del(keyOf(id)), redis.srem(ROSTER, id)]);
}

export async function listWorkers(redis: Redis): Promise<WorkerInfo[]> {
  const ids = await redis.smembers(ROSTER);
  const entries = ids.length > 0 ? await redis.mget(ids.map(keyOf)) : [];
  const expired = ids.filter((_, index) => !entries[index]);
  if (expired.length > 0) await redis.srem(ROSTER, expired);
  return entries.flatMap((entry) => (entry && WORKER_INFO.safeParse(JSON.parse(entry)).data) || []);
}

function keyOf(id: string): string {
  return `${ROSTER}:${id}`;
}
