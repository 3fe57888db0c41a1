// Gives a Node program its launch's clock and process id; launch-seed.ts has the rules.
// Math.random is seeded by a flag of Node's own.
const { statSync } = require('node:fs');
const timers = require('node:timers');
const timerPromises = require('node:timers/promises');

const [entropy, clock, pid, skippedMs, hasThreads] = process.env.GAMEMARK_LAUNCH.split(' ').map(Number);
const typedLines = process.env.GAMEMARK_LINES;
const real = { Date, clock: process.hrtime.bigint, kill: process.kill, pid: process.pid, ...timers };
let [ms, ns, lines, readings, sleptMs, jitter] = [1000 * clock, 0, 0, 0, 0, entropy];
let realStart;

function draw(bound) {
  jitter = (jitter * 48271) % 2147483647;
  return jitter % bound;
}

function letPass(seconds) {
  ms += 1000 * seconds + draw(1000);
  [ns, readings, sleptMs] = [draw(400_000), 0, 0];
}

/** In nanoseconds. */
function now() {
  const typed = statSync(typedLines).size;
  if (typed !== lines) letPass(typed - lines);
  lines = typed;
  if (++readings > 50) ms++;
  else ns += 500 + draw(9500);
  const realNow = hasThreads ? real.clock() : 0n;
  realStart ??= realNow;
  return BigInt(ms) * 1_000_000n + BigInt(ns) + realNow - realStart;
}

letPass(0);
const elapsed = () => now() - BigInt(clock) * 1_000_000_000n;
Date.now = () => Number(now() / 1_000_000n);
globalThis.Date = new Proxy(real.Date, {
  construct: (target, given, made) =>
    Reflect.construct(target, given.length > 0 ? given : [Date.now()], made),
  apply: () => String(new Date()),
});
real.Date.prototype.constructor = Date;
performance.now = () => Number(elapsed()) / 1e6;
process.uptime = () => Number(elapsed()) / 1e9;
process.hrtime = ([seconds, nanos] = [0, 0]) => {
  const since = now() - BigInt(seconds) * 1_000_000_000n - BigInt(nanos);
  return [Number(since / 1_000_000_000n), Number(since % 1_000_000_000n)];
};
process.hrtime.bigint = now;
Object.defineProperty(process, 'pid', { value: pid });
process.kill = (target, signal) => real.kill(target === pid ? real.pid : target, signal);

/** Timers whose delay is skipped. Each has a real timer as its handle, which keeps Node running. */
const due = new Map();
const NEVER_MS = 2 ** 31 - 1;

/** A longer timer is a time-out on the player, not a pause. */
function canSkip(delay) {
  now();
  return delay <= 0.75 * skippedMs && sleptMs + delay <= skippedMs;
}

function runEarliestTimer() {
  // Beginners use a timer to wait for a file that is being read.
  if (process.getActiveResourcesInfo().some((name) => /^(FSReq|Close)/.test(name)))
    return setImmediate(runEarliestTimer);
  const [[handle, timer] = []] = [...due].sort(([, one], [, other]) => one.at - other.at);
  if (!timer) return;
  clearTimeout(handle);
  sleptMs += Math.max(0, timer.at - ms);
  ms = Math.max(ms, timer.at);
  timer.run();
}

globalThis.setTimeout = timers.setTimeout = (callback, given, ...values) => {
  if (hasThreads || typeof callback !== 'function') return real.setTimeout(callback, given, ...values);
  const delay = Math.max(1, Math.trunc(given) || 1);
  const isSkipped = canSkip(delay);
  const at = ms + delay;
  const run = () => {
    ms = Math.max(ms, at);
    callback(...values);
  };
  if (!isSkipped) return real.setTimeout(run, delay);
  const handle = real.setTimeout(() => {}, NEVER_MS);
  due.set(handle, { at, run });
  setImmediate(runEarliestTimer);
  return handle;
};
globalThis.clearTimeout = timers.clearTimeout = (handle) => {
  due.delete(handle);
  real.clearTimeout(handle);
};
const realPromise = timerPromises.setTimeout;
timerPromises.setTimeout = (delay, value, options) =>
  options ? realPromise(delay, value, options) : new Promise((done) => setTimeout(done, delay, value));
setTimeout[Symbol.for('nodejs.util.promisify.custom')] = timerPromises.setTimeout;

const realWait = Atomics.wait;
Atomics.wait = (cell, index, value, delay = Infinity) => {
  if (hasThreads) return realWait(cell, index, value, delay);
  now();
  sleptMs += delay;
  const outcome = realWait(cell, index, value, skippedMs === 0 ? delay : sleptMs > skippedMs ? Infinity : 0);
  ms += Math.round(delay);
  return outcome;
};
