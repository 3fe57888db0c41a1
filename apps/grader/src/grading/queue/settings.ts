import { isIP } from 'node:net';
import { unescape as decode } from 'node:querystring';
import { InputError } from '@gamemark/engine';
import type { RedisOptions } from 'ioredis';

export interface QueueSettings {
  /** The address without its user or password: the only form that may be shown. */
  label: string;
  server: Pick<RedisOptions, 'host' | 'port' | 'db' | 'username' | 'password' | 'tls'>;
  /** A worker that is silent for this long is taken for dead. */
  stallMs: number;
  /** Between a worker's signs of life, and between looks at a job that has sent no word. */
  beatMs: number;
  /** How long a run waits for a lost server or lost workers to come back. */
  patienceMs: number;
  /** How long a job outlives a `grade` that was killed. */
  leaseMs: number;
}

const BEATS_PER_STALL = 6;
const STALLS_PER_LEASE = 20;
const BAD_ADDRESS =
  '--queue needs an address such as redis://HOST:6379, or rediss://HOST:6379/0 for TLS. ' +
  'A password with punctuation is easiest to give in GAMEMARK_QUEUE_PASSWORD.';

export function queueSettings(address: string, env: NodeJS.ProcessEnv): QueueSettings {
  const url = URL.parse(address);
  // The message leaves out what came, as that may hold a password.
  if (!url || !/^rediss?:$/.test(url.protocol) || !url.hostname) throw new InputError(BAD_ADDRESS);
  if (!/^(\/\d*)?$/.test(url.pathname) || url.search || url.hash) throw new InputError(BAD_ADDRESS);
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const stallMs = milliseconds(env, 'GAMEMARK_QUEUE_STALL_SECONDS', 30);
  return {
    label: `${url.protocol}//${url.host}${url.pathname}`,
    server: {
      host,
      port: Number(url.port || 6379),
      db: Number(url.pathname.slice(1)),
      username: decode(url.username) || undefined,
      password: decode(url.password) || env.GAMEMARK_QUEUE_PASSWORD,
      tls: url.protocol === 'rediss:' ? { servername: isIP(host) ? undefined : host } : undefined,
    },
    stallMs,
    beatMs: Math.ceil(stallMs / BEATS_PER_STALL),
    patienceMs: milliseconds(env, 'GAMEMARK_QUEUE_WAIT_SECONDS', 120),
    leaseMs: stallMs * STALLS_PER_LEASE,
  };
}

function milliseconds(env: NodeJS.ProcessEnv, name: string, usualSeconds: number): number {
  const seconds = Number(env[name] || usualSeconds);
  if (seconds >= 1 && seconds <= 86_400) return Math.round(seconds * 1000);
  throw new InputError(`${name} must be a number from 1 to 86400, not "${env[name]}".`);
}
