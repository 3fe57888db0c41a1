// The secrets that still fit, one bit to a code. Games that guess at random share no positions, so each must
// sift the whole board; adding up bit planes scores 128 codes at once.
import { take } from './arena';
import { codeCount, colors, countColor, decode, holes, PEG_BYTES } from './board';
import { Secrets } from './secrets';

/** Followed in memory by the bits of 128 codes. */
@unmanaged
class Run {
  /** Where those codes are in a plane, in bytes. */
  start: i32;
  /** How many secrets fit in this run and the earlier ones. */
  upTo: i32;
}

const RUN_BYTES = 32;
const pegs = memory.data(PEG_BYTES);
const perfectPlanes = memory.data(PEG_BYTES * 4, 4);
const sharedPlanes = memory.data(PEG_BYTES * 4, 4);

let planeBytes = 0;
/** A plane for each colour and hole: the codes with that colour there. */
let hasPeg: usize = 0;
/** A plane for each colour and count: the codes with more than that many of the colour. */
let hasMoreThan: usize = 0;
/** Every secret, and room for fewer. `runs` is one of the two, and holds no empty run once sifted. */
let allRuns: usize = 0;
let siftedRuns: usize = 0;
let runs: usize = 0;
let runCount = 0;

export function startLottery(secrets: Secrets): void {
  planeBytes = ((codeCount + 127) >> 7) << 4;
  hasPeg = take(planeBytes * colors * holes);
  hasMoreThan = take(planeBytes * colors * holes);
  allRuns = take((planeBytes >> 4) * RUN_BYTES);
  siftedRuns = take((planeBytes >> 4) * RUN_BYTES);
  for (let index = 0; index < secrets.size; index++) {
    const code = secrets.codeAt(index);
    decode(code, pegs);
    setBit(allRuns + (code >> 7) * RUN_BYTES + 16, code & 127);
    for (let hole = 0; hole < holes; hole++) {
      setBit(perfectPlane(hole), code);
      setBit(sharedPlane(hole), code);
    }
  }
  for (let index = 0, count = 0; index < planeBytes >> 4; index++) {
    count += countBits(v128.load(allRuns + index * RUN_BYTES, 16));
    runAt(allRuns, index).start = index << 4;
    runAt(allRuns, index).upTo = count;
  }
}

/** Starts a game, and returns the number of secrets. */
export function refill(): i32 {
  runs = allRuns;
  runCount = planeBytes >> 4;
  return runAt(runs, runCount - 1).upTo;
}

/** Keeps the secrets that give this answer, and returns their number. */
export function sift(guess: i32, perfect: i32, good: i32): i32 {
  decode(guess, pegs);
  for (let hole = 0; hole < holes; hole++) {
    store<usize>(perfectPlanes + (hole << 2), perfectPlane(hole));
    store<usize>(sharedPlanes + (hole << 2), sharedPlane(hole));
  }
  if (holes === 5) return inline.always(siftRuns(5, perfect, perfect + good));
  return inline.always(siftRuns(holes, perfect, perfect + good));
}

/** The secret that has `rank` lower ones. */
export function ticket(rank: i32): i32 {
  let index = 0;
  for (let span = runCount; span > 1; span -= span >> 1) {
    index += runAt(runs, index + (span >> 1) - 1).upTo <= rank ? span >> 1 : 0;
  }
  let skip = index > 0 ? rank - runAt(runs, index - 1).upTo : rank;
  let code = runAt(runs, index).start << 3;
  let bits = load<u64>(runs + index * RUN_BYTES, 16);
  if (skip >= i32(popcnt(bits))) {
    skip -= i32(popcnt(bits));
    bits = load<u64>(runs + index * RUN_BYTES, 24);
    code += 64;
  }
  for (; skip > 0; skip--) bits &= bits - 1;
  return code + i32(ctz(bits));
}

function siftRuns(holeCount: i32, perfect: i32, shared: i32): i32 {
  let count = 0;
  let to = siftedRuns;
  for (let from = runs, end = runs + runCount * RUN_BYTES; from < end; from += RUN_BYTES) {
    const start = load<i32>(from);
    let bits = v128.load(from, 16);
    bits = v128.andnot(bits, inline.always(addsUpOtherwise(holeCount, perfectPlanes, start, perfect)));
    bits = v128.andnot(bits, inline.always(addsUpOtherwise(holeCount, sharedPlanes, start, shared)));
    count += inline.always(countBits(bits));
    store<i32>(to, start, offsetof<Run>('start'));
    store<i32>(to, count, offsetof<Run>('upTo'));
    v128.store(to, bits, 16);
    to += usize(v128.any_true(bits)) * RUN_BYTES;
  }
  runs = siftedRuns;
  runCount = i32(to - runs) / RUN_BYTES;
  return count;
}

/** The codes that are not in exactly `wanted` of the planes: a binary counter each, started at `-wanted`. */
function addsUpOtherwise(holeCount: i32, planes: usize, start: i32, wanted: i32): v128 {
  let ones = i32x4.splat((-wanted << 31) >> 31);
  let twos = i32x4.splat((-wanted << 30) >> 31);
  let fours = i32x4.splat((-wanted << 29) >> 31);
  let eights = i32x4.splat((-wanted << 28) >> 31);
  let sixteens = i32x4.splat((-wanted << 27) >> 31);
  for (let hole = 0; hole < holeCount; hole++) {
    const bits = v128.load(load<usize>(planes + (hole << 2)) + start);
    const carryTwo = v128.and(ones, bits);
    const carryFour = v128.and(twos, carryTwo);
    if (holeCount >= 8) {
      const carryEight = v128.and(fours, carryFour);
      sixteens = v128.xor(sixteens, v128.and(eights, carryEight));
      eights = v128.xor(eights, carryEight);
    }
    fours = v128.xor(fours, carryFour);
    twos = v128.xor(twos, carryTwo);
    ones = v128.xor(ones, bits);
  }
  const low = v128.or(v128.or(ones, twos), fours);
  return holeCount >= 8 ? v128.or(low, v128.or(eights, sixteens)) : low;
}

function perfectPlane(hole: i32): usize {
  return hasPeg + (load<u8>(pegs + hole) * holes + hole) * planeBytes;
}

function sharedPlane(hole: i32): usize {
  const color = i32(load<u8>(pegs + hole));
  return hasMoreThan + (color * holes + countColor(pegs, hole, color)) * planeBytes;
}

function countBits(bits: v128): i32 {
  return i32(popcnt(i64x2.extract_lane(bits, 0)) + popcnt(i64x2.extract_lane(bits, 1)));
}

function setBit(bytes: usize, bit: i32): void {
  store<u8>(bytes + (bit >> 3), i32(load<u8>(bytes + (bit >> 3))) | (1 << (bit & 7)));
}

function runAt(list: usize, index: i32): Run {
  return changetype<Run>(list + index * RUN_BYTES);
}
