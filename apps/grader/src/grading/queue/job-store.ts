import type { Redis } from 'ioredis';
import { PREFIX } from './connection.ts';

const SEND = `redis.call('HSET', KEYS[1], 'job', ARGV[1]) redis.call('PEXPIRE', KEYS[1], ARGV[2])`;
const WHILE_WANTED = `if redis.call('HEXISTS', KEYS[1], 'job') == 0 then return end`;
const COUNT = `${WHILE_WANTED} redis.call('HINCRBY', KEYS[1], 'starts', ARGV[1])`;
const ANSWER = `${WHILE_WANTED} redis.call('HSET', KEYS[1], 'findings', ARGV[1]) redis.call('HDEL', KEYS[1], 'job')`;

/**
 * Keeps each job in Redis, and then its findings in its place. BullMQ carries only the id: its own data never
 * expires and its event log keeps results, whereas these keys last only while `grade` renews them.
 */
export class JobStore {
  constructor(
    private readonly redis: Redis,
    private readonly leaseMs: number,
  ) {}

  async send(id: string, job: string): Promise<void> {
    await this.redis.eval(SEND, 1, keyOf(id), job, this.leaseMs);
  }

  /** Also renews the lease. */
  async look(id: string): Promise<{ isThere: boolean; findings: string | null }> {
    const [renewed, findings] = await Promise.all([
      this.redis.pexpire(keyOf(id), this.leaseMs),
      this.redis.hget(keyOf(id), 'findings'),
    ]);
    return { isThere: renewed === 1, findings };
  }

  async remove(id: string): Promise<void> {
    await this.redis.del(keyOf(id));
  }

  /** Undefined once it is answered or withdrawn. */
  async open(id: string): Promise<{ job: string; starts: number } | undefined> {
    const [job, starts] = await this.redis.hmget(keyOf(id), 'job', 'starts');
    return job ? { job, starts: Number(starts) } : undefined;
  }

  async countStart(id: string, change: 1 | -1): Promise<void> {
    await this.redis.eval(COUNT, 1, keyOf(id), change);
  }

  /** Only the first answer counts. */
  async answer(id: string, findings: string): Promise<void> {
    await this.redis.eval(ANSWER, 1, keyOf(id), findings);
  }
}

function keyOf(id: string): string {
  return `${PREFIX}:job:${id}`;
}
