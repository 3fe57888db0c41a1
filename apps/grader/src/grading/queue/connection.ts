import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '@gamemark/engine';
import { Redis } from 'ioredis';
import type { QueueSettings } from './settings.ts';

/** Begins every key, so that the server can hold other data too. */
export const PREFIX = 'gamemark';

const CONNECT_MS = 15_000;
const RETRY_MS = 500;
const FAREWELL_MS = 3000;

const ADVICE: [RegExp, string][] = [
  [/NOAUTH|WRONGPASS|AUTH/, 'Give the right password, in the address or in GAMEMARK_QUEUE_PASSWORD.'],
  [/certificate/i, "To trust your own authority, name its certificate's file in NODE_EXTRA_CA_CERTS."],
  [/DB index/, 'Check the number at the end of the address.'],
  [/./, 'Check the address, that the server is running, and whether it needs redis:// or rediss:// (TLS).'],
];

const hungUp = new WeakSet<Redis>();

/** Fails at once if the server is not there. Later, commands wait while it reconnects. */
export async function connect(settings: QueueSettings, tell: (note: string) => void): Promise<Redis> {
  const redis: Redis = new Redis({
    ...settings.server,
    connectTimeout: CONNECT_MS,
    maxRetriesPerRequest: null,
    // BullMQ's own connections are copies of this one, and stop trying with it.
    retryStrategy: () => (hungUp.has(redis) ? null : RETRY_MS),
  });
  // A lost connection is told once, below, and not at each try.
  redis.on('error', () => {});
  try {
    await once(redis, 'ready', { signal: AbortSignal.timeout(CONNECT_MS) });
  } catch (error) {
    redis.disconnect();
    const { name, message, code } = error as NodeJS.ErrnoException;
    const cause = name === 'AbortError' ? 'no answer' : message.trim() || String(code);
    const advice = ADVICE.find(([pattern]) => pattern.test(cause))?.[1];
    throw new InputError(`Cannot use the queue at ${settings.label}: ${cause}\n${advice}`);
  }
  const watch = (): void => {
    redis.once('reconnecting', () => {
      tell(`Lost the queue at ${settings.label}. Trying again.`);
      redis.once('ready', () => {
        tell('The queue is back.');
        watch();
      });
    });
  };
  watch();
  return redis;
}

/** Ends the connection, so that no attempt to reach a lost server keeps the process alive. */
export function hangUp(redis: Redis): void {
  hungUp.add(redis);
  redis.disconnect();
}

/** Gives last commands a moment, so that a lost server cannot hold up an exit. */
export async function briefly(...work: Promise<unknown>[]): Promise<void> {
  await Promise.race([Promise.allSettled(work), sleep(FAREWELL_MS, undefined, { ref: false })]);
}
