// Finds a position's best guesses among all codes. Most never get scored: whole families fall to a bound on
// their cost, and the rest pass through a sieve 16 at a time.
import { mark, release, take } from './arena';
import { colors, holes, LANES, PEG_BYTES, readPegs, winningScore } from './board';
import { Block, familyOf, newBlock } from './families';
import { formGroups, prepareGroups, rankGroups } from './groups';
import { LANE_MAX, Measure } from './measure';
import { choosePalette, paintAt, paintCount } from './palette';
import { countParts, Secrets, scoreAll } from './secrets';
import { admittedCost, offer } from './shortlist';
import { sieveFew, sieveMany } from './sieve';
import { isCanonical, Symmetry } from './symmetry';

/** Fills a plane beyond its last secret; adding shared pegs never brings it back to a real count. */
const PADDING: u8 = 64;

const guess = memory.data(PEG_BYTES);
const sizes = memory.data(256 * 4, 16);

let secrets: Secrets = changetype<Secrets>(0);
let symmetry: Symmetry = changetype<Symmetry>(0);
let measure: Measure = changetype<Measure>(0);
let scores: usize = 0;
let picked: Block = changetype<Block>(0);
/** With few secrets, they are tried first: they set a tight bar, and often one cannot be beaten. */
let hasFew = false;
/** What every guess that is still to be met pays on top of its parts. */
let surcharge: i64 = 0;
let isSettled = false;

/** Offers the shortlist every guess that could get on it. */
export function survey(possible: Secrets, symmetryNow: Symmetry, by: Measure): void {
  const marked = mark();
  secrets = possible;
  symmetry = symmetryNow;
  measure = by;
  scores = take(secrets.stride);
  hasFew = secrets.size <= LANE_MAX;
  surcharge = hasFew ? measure.penalty : 0;
  if (hasFew) considerSecrets();
  if (admittedCost(0) >= surcharge) considerFamilies();
  release(marked);
}

function considerSecrets(): void {
  for (let index = 0; index < secrets.size && admittedCost(secrets.codeAt(index)) >= 0; index++) {
    readPegs(secrets.planes + index, secrets.stride, guess);
    consider(secrets.codeAt(index), true);
  }
}

function considerFamilies(): void {
  choosePalette(secrets, symmetry);
  prepareGroups(secrets);
  picked = newBlock();
  const shared = take(secrets.stride * (holes + 1));
  memory.fill(shared, 0, secrets.size);
  memory.fill(shared + secrets.size, PADDING, secrets.stride - secrets.size);
  isSettled = false;
  extendFamily(shared, 0, 0, 0, 0, 0);
}

/**
 * Adds one more peg, of paint `lastPaint` or later, to the sorted pegs `prefix`, which use that paint `run` times.
 * `shared` is the plane of pegs that each secret shares with them.
 */
function extendFamily(shared: usize, hole: i32, prefix: i32, lastPaint: i32, run: i32, unplayed: i32): void {
  const extended = shared + secrets.stride;
  for (let index = lastPaint; index < paintCount; index++) {
    const paint = paintAt(index);
    if (paint.unplayedRank > unplayed) continue;
    const code = prefix * colors + paint.color;
    const earlier = index === lastPaint ? run : 0;
    for (let start = 0; start < secrets.size; start += LANES) {
      const hasAnother = i8x16.gt_s(v128.load(paint.uses + start), i8x16.splat(i8(earlier)));
      v128.store(extended + start, i8x16.sub(v128.load(shared + start), hasAnother));
    }
    if (hole === holes - 1) considerFamily(code, extended);
    else extendFamily(extended, hole + 1, code, index, earlier + 1, max(unplayed, paint.unplayedRank + 1));
    if (isSettled) return;
  }
}

function considerFamily(lowest: i32, shared: usize): void {
  // Families come lowest first, so once not even a flawless guess would get in, no later one will.
  isSettled = admittedCost(lowest) < surcharge;
  const leastCost = formGroups(secrets, shared, measure) + surcharge;
  if (leastCost > admittedCost(lowest)) return;
  rankGroups(measure);
  picked.size = 0;
  for (let block = familyOf(lowest); leastCost <= admittedCost(block.codeAt(0)); block = block.next) {
    if (hasFew) considerBlock(block);
    else pickCanonical(block);
    if (!block.continues) break;
  }
  if (picked.size > 0) considerBlock(picked);
}

/** With many secrets, it pays to fill the lanes with guesses that symmetry cannot rule out. */
function pickCanonical(block: Block): void {
  for (let lane = 0; lane < block.size; lane++) {
    readPegs(block.planes + lane, LANES, guess);
    if (!isCanonical(symmetry, guess)) continue;
    picked.add(guess, block.codeAt(lane));
    if (picked.size < LANES) continue;
    considerBlock(picked);
    picked.size = 0;
  }
}

function considerBlock(block: Block): void {
  const limit = admittedCost(block.codeAt(0)) - surcharge;
  let lanes = hasFew ? sieveFew(block, measure, limit) : sieveMany(block, measure, limit);
  for (; lanes !== 0; lanes &= lanes - 1) {
    readPegs(block.planes + ctz(lanes), LANES, guess);
    consider(block.codeAt(ctz(lanes)), !hasFew);
  }
}

function consider(code: i32, mayBeSecret: bool): void {
  if (!isCanonical(symmetry, guess)) return;
  scoreAll(secrets, guess, scores);
  countParts(secrets, scores, sizes);
  if (mayBeSecret || load<i32>(sizes + (winningScore << 2)) === 0) offer(code, measure.ofGuess(sizes), sizes);
}
