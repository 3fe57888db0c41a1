// The best guesses that a survey has met: cheapest first and, at equal cost, lowest first.
import { take } from './arena';
import { codeCount, winningScore } from './board';

/** A capacity that keeps every guess under the cost limit, in the order met. */
export const KEEP_ALL = 0;
export const NO_LIMIT: i64 = i64.MAX_VALUE >> 1;

@unmanaged
export class Entry {
  cost: i64;
  code: i32;
  /** A digest of the part sizes. Guesses that share it are seldom worth trying twice, so only the lowest is kept. */
  shape: i32;
}

export let listed = 0;
let entries: usize = 0;
let capacity = 0;
/** A guess must come before this cost and code to get in. */
let barCost: i64 = 0;
let barCode = 0;

export function reserveShortlist(): void {
  entries = take((codeCount + 1) * offsetof<Entry>());
}

export function startShortlist(keep: i32, costsBelow: i64): void {
  listed = 0;
  capacity = keep;
  barCost = costsBelow;
  barCode = 0;
}

export function entryAt(index: i32): Entry {
  return changetype<Entry>(entries + index * offsetof<Entry>());
}

/** The highest cost at which `code`, or any higher code, could get in. */
export function admittedCost(code: i32): i64 {
  return barCost - i64(code >= barCode);
}

export function offer(code: i32, cost: i64, sizes: usize): void {
  if (cost > admittedCost(code)) return;
  if (capacity === KEEP_ALL) {
    write(listed++, cost, code, 0);
    return;
  }
  const shape = shapeOf(sizes);
  let slot = 0;
  while (slot < listed && (entryAt(slot).shape !== shape || entryAt(slot).cost !== cost)) slot++;
  if (slot === listed) listed = min(listed + 1, capacity);
  else if (entryAt(slot).code < code) return;
  for (; slot > 0; slot--) {
    const above = entryAt(slot - 1);
    if (above.cost < cost || (above.cost === cost && above.code < code)) break;
    write(slot, above.cost, above.code, above.shape);
  }
  write(slot, cost, code, shape);
  if (listed < capacity) return;
  barCost = entryAt(listed - 1).cost;
  barCode = entryAt(listed - 1).code;
}

function write(index: i32, cost: i64, code: i32, shape: i32): void {
  const entry = entryAt(index);
  entry.cost = cost;
  entry.code = code;
  entry.shape = shape;
}

function shapeOf(sizes: usize): i32 {
  let shape = 0;
  for (let score = 0; score <= winningScore; score++)
    shape = shape * 0x01000193 + load<i32>(sizes + (score << 2));
  return shape;
}
