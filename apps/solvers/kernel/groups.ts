// For one family of guesses, the secrets grouped by how many pegs they share with it.
import { take } from './arena';
import { holes, LANES, PEG_BYTES } from './board';
import { Block } from './families';
import { Measure } from './measure';
import { Secrets } from './secrets';

@unmanaged
export class Group {
  /** The least that all the groups after this one, and those that no guess can split, will cost. */
  restCost: i64;
  shared: i32;
  size: i32;
  /** The addresses of its secrets' rows, or 0 until they are needed. */
  members: usize;
  leastCost: i64;
}

/** Groups that a guess can split, largest first. */
export let groupCount = 0;
const groups = memory.data(PEG_BYTES * 32, 8);
/** For each perfect count, a vector that says how many secrets give it to each guess of a block. */
export const perfectCounts = memory.data(PEG_BYTES * LANES, 16);

/** Each secret's pegs, four copies of each: processors spread a word over a vector faster than a byte. */
let rows: usize = 0;
let members: usize = 0;
let freeMembers: usize = 0;
let sharedPlane: usize = 0;

export function groupAt(index: i32): Group {
  return changetype<Group>(groups + (index << 5));
}

export function prepareGroups(secrets: Secrets): void {
  rows = take((secrets.size * holes) << 2);
  members = take(secrets.size << 2);
  for (let index = 0, at = rows; index < secrets.size; index++) {
    for (let hole = 0; hole < holes; hole++, at += 4) {
      store<u32>(at, u32(load<u8>(secrets.planes + hole * secrets.stride + index)) * 0x01010101);
    }
  }
}

/** Groups by the plane `shared`, and returns the least that a guess of the family can cost. */
export function formGroups(secrets: Secrets, shared: usize, measure: Measure): i64 {
  let leastCost: i64 = 0;
  groupCount = 0;
  for (let count = 0; count <= holes; count++) {
    const wanted = i8x16.splat(i8(count));
    let size = 0;
    for (let start = 0; start < secrets.size; start += LANES) {
      size += popcnt(i8x16.bitmask(i8x16.eq(v128.load(shared + start), wanted)));
    }
    const group = groupAt(count);
    group.shared = count;
    group.size = size;
    group.leastCost = measure.evenSplit(size, count + 1);
    leastCost = measure.combine(leastCost, group.leastCost);
  }
  sharedPlane = shared;
  return leastCost;
}

/** Readies the groups of a family that is worth a closer look. */
export function rankGroups(measure: Measure): void {
  let restCost = groupAt(0).leastCost;
  for (let count = 1; count <= holes; count++) {
    const size = groupAt(count).size;
    if (size < 2) continue;
    const leastCost = groupAt(count).leastCost;
    let slot = groupCount++;
    for (; slot > 0 && groupAt(slot - 1).size < size; slot--) {
      const above = groupAt(slot - 1);
      setGroup(groupAt(slot), above.shared, above.size, above.leastCost);
    }
    setGroup(groupAt(slot), count, size, leastCost);
  }
  for (let index = groupCount - 1; index >= 0; index--) {
    groupAt(index).restCost = restCost;
    restCost = measure.combine(restCost, groupAt(index).leastCost);
  }
  freeMembers = members;
}

/** Fills `perfectCounts` for `size` secrets of the group, at most 255, from its member number `first`. */
export function countPerfects(block: Block, group: Group, first: i32, size: i32): void {
  if (group.members === 0) gather(group);
  const from = group.members + (first << 2);
  const to = from + (size << 2);
  const planes = block.planes;
  for (let lowest = 0; lowest <= group.shared; lowest += 4) {
    // A constant number of holes lets the compiler unroll the loop for the usual boards.
    if (holes === 5) inline.always(countFour(5, planes, from, to, lowest));
    else if (holes === 6) inline.always(countFour(6, planes, from, to, lowest));
    else if (holes === 4) inline.always(countFour(4, planes, from, to, lowest));
    else inline.always(countFour(holes, planes, from, to, lowest));
  }
}

/** The hot loop: counts four perfect counts, from `lowest` up, for 16 guesses at once. */
function countFour(holeCount: i32, planes: usize, from: usize, to: usize, lowest: i32): void {
  const pegs0 = v128.load(planes, 0);
  const pegs1 = v128.load(planes, 16);
  const pegs2 = v128.load(planes, 32);
  const pegs3 = v128.load(planes, 48);
  // A match is -1, so sums count downwards.
  const minus0 = i8x16.splat(i8(-lowest));
  const minus1 = i8x16.splat(i8(-lowest - 1));
  const minus2 = i8x16.splat(i8(-lowest - 2));
  const minus3 = i8x16.splat(i8(-lowest - 3));
  let count0 = i8x16.splat(0);
  let count1 = count0;
  let count2 = count0;
  let count3 = count0;
  do {
    const row = load<usize>(from);
    let sum = i8x16.eq(pegs0, v128.load32_splat(row, 0));
    if (holeCount > 1) sum = i8x16.add(sum, i8x16.eq(pegs1, v128.load32_splat(row, 4)));
    if (holeCount > 2) sum = i8x16.add(sum, i8x16.eq(pegs2, v128.load32_splat(row, 8)));
    if (holeCount > 3) sum = i8x16.add(sum, i8x16.eq(pegs3, v128.load32_splat(row, 12)));
    if (holeCount > 4) sum = i8x16.add(sum, i8x16.eq(v128.load(planes, 64), v128.load32_splat(row, 16)));
    if (holeCount > 5) sum = i8x16.add(sum, i8x16.eq(v128.load(planes, 80), v128.load32_splat(row, 20)));
    if (holeCount > 6) {
      for (let hole = 6; hole < holeCount; hole++) {
        sum = i8x16.add(
          sum,
          i8x16.eq(v128.load(planes + hole * LANES), v128.load32_splat(row + (hole << 2))),
        );
      }
    }
    count0 = i8x16.sub(count0, i8x16.eq(sum, minus0));
    count1 = i8x16.sub(count1, i8x16.eq(sum, minus1));
    count2 = i8x16.sub(count2, i8x16.eq(sum, minus2));
    count3 = i8x16.sub(count3, i8x16.eq(sum, minus3));
    from += 4;
  } while (from < to);
  const counts = perfectCounts + lowest * LANES;
  v128.store(counts, count0, 0);
  v128.store(counts, count1, 16);
  v128.store(counts, count2, 32);
  v128.store(counts, count3, 48);
}

function gather(group: Group): void {
  const wanted = i8x16.splat(i8(group.shared));
  const rowBytes = holes << 2;
  let at = freeMembers;
  group.members = at;
  freeMembers += group.size << 2;
  for (let start = 0; at < freeMembers; start += LANES) {
    let found = i8x16.bitmask(i8x16.eq(v128.load(sharedPlane + start), wanted));
    for (; found !== 0; found &= found - 1, at += 4) store<usize>(at, rows + (start + ctz(found)) * rowBytes);
  }
}

function setGroup(group: Group, shared: i32, size: i32, leastCost: i64): void {
  group.shared = shared;
  group.size = size;
  group.leastCost = leastCost;
  group.members = 0;
}
