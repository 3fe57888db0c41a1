// A sieve returns a bit for each guess of a block that may cost `limit` or less. It never drops such a guess,
// and it gives up on the block as soon as none is left.
import { LANES, PEG_BYTES } from './board';
import { Block } from './families';
import { countPerfects, Group, groupAt, groupCount, perfectCounts } from './groups';
import { LANE_MAX, Measure } from './measure';

const laneCosts = memory.data(LANES * 8, 16);
const partSizes = memory.data(PEG_BYTES * LANES * 4, 16);

/** For at most 255 secrets: costs stay in the lanes, rounded down. */
export function sieveFew(block: Block, measure: Measure, limit: i64): i32 {
  if (measure.takesLargest) return sieveByLargest(block, limit);
  let alive = (1 << block.size) - 1;
  const tables = measure.laneRates;
  let low = i16x8.splat(0);
  let high = low;
  for (let index = 0; index < groupCount && alive !== 0; index++) {
    const group = groupAt(index);
    const size = group.size;
    countPerfects(block, group, 0, size);
    for (let perfect = 0; perfect <= group.shared; perfect++) {
      const sizes = v128.load(perfectCounts + perfect * LANES);
      const rates = inline.always(ratesOf(sizes, size, tables));
      low = i16x8.add(low, i16x8.extmul_low_i8x16_u(sizes, rates));
      high = i16x8.add(high, i16x8.extmul_high_i8x16_u(sizes, rates));
    }
    const room = i16x8.splat(i16(min(i64(f64(limit - group.restCost) * measure.laneScale), 0xffff)));
    alive &= i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.le_u(low, room), i16x8.le_u(high, room)));
  }
  return alive;
}

/** For any number of secrets. */
export function sieveMany(block: Block, measure: Measure, limit: i64): i32 {
  let alive = (1 << block.size) - 1;
  memory.fill(laneCosts, 0, LANES * 8);
  for (let index = 0; index < groupCount && alive !== 0; index++) {
    const group = groupAt(index);
    countPartSizes(block, group);
    for (let lanes = alive; lanes !== 0; lanes &= lanes - 1) {
      const lane = ctz(lanes);
      let cost = load<i64>(laneCosts + (lane << 3));
      for (let perfect = 0; perfect <= group.shared; perfect++) {
        cost = measure.combine(cost, measure.of(load<i32>(partSizes + ((perfect * LANES + lane) << 2))));
      }
      store<i64>(laneCosts + (lane << 3), cost);
      if (measure.combine(cost, group.restCost) > limit) alive &= ~(1 << lane);
    }
  }
  return alive;
}

function sieveByLargest(block: Block, limit: i64): i32 {
  const allowed = i8x16.splat(i8(min((limit >> 1) + 1, LANE_MAX)));
  let alive = (1 << block.size) - 1;
  for (let index = 0; index < groupCount && alive !== 0; index++) {
    const group = groupAt(index);
    countPerfects(block, group, 0, group.size);
    for (let perfect = 0; perfect <= group.shared; perfect++) {
      alive &= i8x16.bitmask(i8x16.le_u(v128.load(perfectCounts + perfect * LANES), allowed));
    }
  }
  return alive;
}

/** A lookup outside its table gives 0, and rates grow with size, so the highest lookup is the closest. */
function ratesOf(sizes: v128, largest: i32, tables: usize): v128 {
  let rates = i8x16.swizzle(v128.load(tables, 0), sizes);
  if (largest < 16) return rates;
  rates = i8x16.max_u(rates, i8x16.swizzle(v128.load(tables, 16), i8x16.sub(sizes, i8x16.splat(16))));
  if (largest < 32) return rates;
  const fours = i8x16.shr_u(i8x16.sub(sizes, i8x16.splat(32)), 2);
  rates = i8x16.max_u(rates, i8x16.swizzle(v128.load(tables, 32), fours));
  return i8x16.max_u(rates, i8x16.swizzle(v128.load(tables, 48), i8x16.shr_u(sizes, 4)));
}

function countPartSizes(block: Block, group: Group): void {
  const counters = (group.shared + 1) * LANES;
  for (let at = 0; at < counters; at += 4) v128.store(partSizes + (at << 2), i32x4.splat(0));
  for (let first = 0; first < group.size; first += LANE_MAX) {
    countPerfects(block, group, first, min(group.size - first, LANE_MAX));
    for (let at = 0; at < counters; at += 4) {
      const counts = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(perfectCounts + at)));
      v128.store(partSizes + (at << 2), i32x4.add(v128.load(partSizes + (at << 2)), counts));
    }
  }
}
