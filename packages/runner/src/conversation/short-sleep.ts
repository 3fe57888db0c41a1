interface Sleeper {
  due: number;
  wake(): void;
}

/** Timers cannot wait for less than this. */
const TIMER_GRAIN_MS = 1;
const SHORTEST_SLEEP_MS = 0.06;
const cell = new Int32Array(new SharedArrayBuffer(4));
let sleepers: Sleeper[] = [];

/**
 * Waits for as little as a twentieth of a millisecond. All short naps share one loop, which blocks
 * the thread only until the earliest is due, and lets other events in between.
 */
export function nap(ms: number): Promise<void> {
  return new Promise((wake) => {
    if (ms >= TIMER_GRAIN_MS) setTimeout(wake, ms);
    else if (sleepers.push({ due: performance.now() + ms, wake }) === 1) setImmediate(wakeThoseDue);
  });
}

function wakeThoseDue(): void {
  const earliest = Math.min(...sleepers.map(({ due }) => due));
  // A very short wait is skipped, as blocking the thread and waking it would take longer.
  const isBrief = sleepers.length === 1 && earliest - performance.now() < SHORTEST_SLEEP_MS;
  if (!isBrief && earliest > performance.now()) Atomics.wait(cell, 0, 0, earliest - performance.now());
  const now = Math.max(earliest, performance.now());
  for (const { due, wake } of sleepers) if (due <= now) wake();
  sleepers = sleepers.filter(({ due }) => due > now);
  if (sleepers.length > 0) setImmediate(wakeThoseDue);
}
