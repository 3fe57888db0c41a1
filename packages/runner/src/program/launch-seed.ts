// What a launch gets in place of the system's entropy, clock and process id. Each language has a small
// file in this folder that hands these to the program, and all four keep time by the same rules:
//
// - Each typed line moves the clock on by one to two seconds, as a person's typing would.
// - Each reading moves it by microseconds, but not into the next millisecond. So a generator that is
//   seeded from the clock inside a loop repeats itself, as it does on a real machine.
// - From the 51st reading in one reply, each moves it by a millisecond, so that a busy wait ends.
// - A sleep moves the clock and returns at once. One that takes a reply past `skippedMs` never returns,
//   so the program reaches the wall limit as it would have.
// - A program with threads really sleeps, and its clock also runs in real time: its threads may wait
//   for each other in ways that we cannot see.
import { createHash } from 'node:crypto';

export interface LaunchSeed {
  /** From 1 to 2³¹ − 1, which is what Node's --random-seed takes. */
  entropy: number;
  /** Where the clock starts, in seconds since 1970. */
  clock: number;
  pid: number;
}

export interface Pacing {
  /** How much sleep in one reply is skipped. With 0, every sleep is real. */
  skippedMs: number;
  hasThreads: boolean;
}

/** A year in the past, so that a timed wait until a moment on our clock is never a long one. */
const USUAL_YEAR = 2025;
const SECONDS_IN_YEAR = 365 * 86_400;
/** Room to play in before the year ends. */
const LAST_SECONDS = 86_400;
/** Above any real process id, so that a signal sent to it can never reach another process. */
const FIRST_PID = 2 ** 22 + 1;
const PIDS = 2 ** 22;

/** Hashed, because many generators give neighbouring seeds the same first draw. */
export function launchSeed(seed: number, launch: number, year = USUAL_YEAR): LaunchSeed {
  const hash = createHash('sha256').update(`${seed} ${launch}`).digest();
  return {
    entropy: 1 + (hash.readUInt32BE(0) % (2 ** 31 - 1)),
    clock: Date.UTC(year) / 1000 + (hash.readUInt32BE(4) % (SECONDS_IN_YEAR - LAST_SECONDS)),
    pid: FIRST_PID + (hash.readUInt32BE(8) % PIDS),
  };
}

/** Five numbers: the value of GAMEMARK_LAUNCH, or the start of a host's order. */
export function formatLaunch({ entropy, clock, pid }: LaunchSeed, { skippedMs, hasThreads }: Pacing): string {
  return [entropy, clock, pid, Math.ceil(skippedMs), Number(hasThreads)].join(' ');
}
