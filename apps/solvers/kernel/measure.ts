import { take } from './arena';
import { winningScore } from './board';

const LARGEST_PART = 0;
const ENTROPY = 1;
const EXPECTED_SIZE = 2;
const MOST_PARTS = 3;
/** Ranks a guess by a total that it cannot beat: `2 × secrets − 1` plus its cost. */
export const LOWER_BOUND = 4;
/** Ranks a guess by the total that it is likely to reach. */
export const ESTIMATE = 5;

/** Up to this many secrets, the size of a part fits in a vector lane. */
export const LANE_MAX = 255;
/** 1 in the fixed point that keeps equal entropies equal. */
const UNIT: f64 = 4294967296;

/**
 * What a guess costs, given the sizes of the parts into which it splits the secrets. Lower is better.
 * A part of one costs nothing, and costs are convex in size, so an even split is the cheapest.
 */
@unmanaged
export class Measure {
  /** Whether a guess costs what its dearest part does, and not the sum. */
  takesLargest: bool;
  /** Added for a guess that cannot be the secret. Where that only breaks ties, it is 1 and costs are even. */
  penalty: i64;
  costs: usize;
  /** A power of two that brings a part's cost per secret into a byte. */
  laneScale: f64;
  /** Scaled costs per secret, rounded down: 16 sizes from 0, from 16, from 32 in fours, and from 0 in sixteens. */
  laneRates: usize;

  @inline
  of(size: i32): i64 {
    return load<i64>(this.costs + (size << 3));
  }

  @inline
  combine(one: i64, other: i64): i64 {
    return this.takesLargest ? max(one, other) : one + other;
  }

  /** The least that `size` secrets can cost in `parts` parts. */
  @inline
  evenSplit(size: u32, parts: u32): i64 {
    const each = size / parts;
    const larger = size - each * parts;
    if (this.takesLargest) return this.of(each + u32(larger > 0));
    return this.of(each) * (parts - larger) + this.of(each + 1) * larger;
  }

  ofGuess(sizes: usize): i64 {
    let cost: i64 = 0;
    for (let score = 0; score < winningScore; score++) {
      cost = this.combine(cost, this.of(load<i32>(sizes + (score << 2))));
    }
    return load<i32>(sizes + (winningScore << 2)) > 0 ? cost : cost + this.penalty;
  }
}

export function newMeasure(kind: i32, secretCount: i32): Measure {
  const largest = max(secretCount, LANE_MAX) + 1;
  const measure = changetype<Measure>(take(offsetof<Measure>()));
  measure.takesLargest = kind === LARGEST_PART;
  measure.penalty = kind === ESTIMATE ? i64(UNIT) : 1;
  measure.costs = take((largest + 1) << 3);
  if (kind === ENTROPY) fillLogarithms(measure.costs, largest);
  for (let size = 2; size <= largest; size++) {
    store<i64>(measure.costs + (size << 3), costOf(kind, size, measure.of(size)));
  }
  fillLaneRates(measure);
  return measure;
}

function costOf(kind: i32, size: i64, logarithm: i64): i64 {
  if (kind === LARGEST_PART || kind === MOST_PARTS) return 2 * (size - 1);
  if (kind === ENTROPY) return 2 * size * logarithm;
  if (kind === EXPECTED_SIZE) return size * (size - 1);
  if (kind === LOWER_BOUND) return fewestLaterGuesses(size);
  return i64(likelyLaterGuesses(f64(size)) * UNIT);
}

/** Guesses after each secret's first, if every guess won for one secret and drew every other possible answer. */
function fewestLaterGuesses(size: i64): i64 {
  // One good peg with all the others perfect is the one score that cannot occur.
  const answers = max(winningScore - 1, 1);
  let guesses: i64 = 0;
  for (let found: i64 = 1, left = size - 1; left > 0; found *= answers, left -= found) guesses += left;
  return guesses;
}

/** A curve chosen by trial: right for small parts, and growing as their entropy does for large ones. */
function likelyLaterGuesses(size: f64): f64 {
  return size - 1 + size * Math.log2(1 + (size - 2) / 30);
}

/** Sums the logarithms of prime factors, so that rounding cannot separate splits of equal entropy. */
function fillLogarithms(table: usize, largest: i32): void {
  for (let prime = 2; prime <= largest; prime++) {
    if (load<i64>(table + (prime << 3)) !== 0) continue;
    const logarithm = i64(Math.log2(prime) * UNIT);
    for (let power: i64 = prime; power <= largest; power *= prime) {
      for (let multiple = i32(power); multiple <= largest; multiple += i32(power)) {
        store<i64>(table + (multiple << 3), load<i64>(table + (multiple << 3)) + logarithm);
      }
    }
  }
}

function fillLaneRates(measure: Measure): void {
  measure.laneScale = 256;
  while (laneRate(measure, LANE_MAX) > LANE_MAX) measure.laneScale /= 2;
  measure.laneRates = take(64);
  for (let index = 0; index < 16; index++) {
    store<u8>(measure.laneRates + index, laneRate(measure, index), 0);
    store<u8>(measure.laneRates + index, laneRate(measure, 16 + index), 16);
    store<u8>(measure.laneRates + index, laneRate(measure, 32 + 4 * index), 32);
    store<u8>(measure.laneRates + index, laneRate(measure, 16 * index), 48);
  }
}

function laneRate(measure: Measure, size: i32): i64 {
  return i64(f64(measure.of(size)) * measure.laneScale) / max(size, 1);
}
