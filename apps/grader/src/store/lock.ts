import { mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { InputError } from '@gamemark/engine';
import { isRunning } from '@gamemark/runner';

export interface Lock {
  /** Throws if another run took over while this one was suspended. */
  confirm(): void;
  release(): void;
}

const HEARTBEAT_MS = 5000;
const SILENCE_MS = 60_000;

/**
 * Each run leaves a claim and then looks for others, so two can never both go on.
 * Unlike a lock that only expires, a dead process's claim gives way at once.
 */
export function takeLock(claims: string, folder: string): Lock {
  const ownName = `${process.pid}@${hostname()}`;
  const own = join(claims, ownName);
  mkdirSync(claims, { recursive: true });
  writeFileSync(own, '');
  for (const name of readdirSync(claims).filter((each) => each !== ownName)) {
    const isHeld = isLive(claims, name);
    rmSync(isHeld ? own : join(claims, name), { force: true });
    if (isHeld)
      throw new InputError(
        `Another run (process ${name}) is writing to ${folder}. Wait for it, or choose another --out.`,
      );
  }
  const beat = (): boolean => {
    if (!statSync(own, { throwIfNoEntry: false })) return false;
    utimesSync(own, new Date(), new Date());
    return true;
  };
  const heartbeat = setInterval(beat, HEARTBEAT_MS).unref();
  return {
    confirm: () => {
      if (!beat()) throw new InputError(`Another run has taken over ${folder}.`);
    },
    release: () => {
      clearInterval(heartbeat);
      rmSync(own, { force: true });
    },
  };
}

function isLive(claims: string, name: string): boolean {
  const [pid, host] = name.split('@');
  const heardAt = statSync(join(claims, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return (
    Date.now() - heardAt < SILENCE_MS && host !== undefined && (host !== hostname() || isRunning(Number(pid)))
  );
}
