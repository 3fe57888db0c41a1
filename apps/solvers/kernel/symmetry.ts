import { mark, release, take } from './arena';
import { colors, holes, PEG_BYTES } from './board';
import { nextPermutation } from './permutation';

/** Beyond this there are too many orders of the holes to list, and only swaps of two are used. */
const MOST_HOLES_FOR_ALL_ORDERS = 6;
const UNPLAYED = 255;

/**
 * Relabellings that leave every guess so far unchanged, and so turn any guess into one that is just as good.
 * Each is an order of the holes followed by a new colour for each played colour. The first changes nothing.
 */
@unmanaged
export class Symmetry {
  count: i32;
  relabellings: usize;

  isPlayed(color: i32): bool {
    return load<u8>(this.relabellings + holes + color) !== UNPLAYED;
  }
}

const order = memory.data(PEG_BYTES);

export function openingSymmetry(): Symmetry {
  const symmetry = emptySymmetry();
  for (let hole = 0; hole < holes; hole++) store<u8>(order + hole, hole);
  addOrder(symmetry);
  if (holes <= MOST_HOLES_FOR_ALL_ORDERS) {
    while (nextPermutation(order)) addOrder(symmetry);
    return symmetry;
  }
  for (let one = 0; one < holes; one++) {
    for (let other = 0; other < one; other++) {
      const swap = addOrder(symmetry);
      store<u8>(swap + one, other);
      store<u8>(swap + other, one);
    }
  }
  return symmetry;
}

export function symmetryAfter(before: Symmetry, guess: usize): Symmetry {
  const after = emptySymmetry();
  const bytes = relabellingBytes();
  for (let index = 0; index < before.count; index++) {
    const marked = mark();
    const copy = take(bytes);
    const original = before.relabellings + index * bytes;
    for (let at = 0; at < bytes; at += 16) v128.store(copy + at, v128.load(original + at));
    if (extendToKeep(before, copy, guess)) after.count++;
    else release(marked);
  }
  return after;
}

/** False if a lower guess is just as good. The lowest guess of a class always passes, which keeps the tie rule. */
export function isCanonical(symmetry: Symmetry, guess: usize): bool {
  const bytes = relabellingBytes();
  for (let index = 0; index < symmetry.count; index++) {
    if (lowers(symmetry, symmetry.relabellings + index * bytes, guess)) return false;
  }
  return true;
}

function lowers(symmetry: Symmetry, relabelling: usize, guess: usize): bool {
  let nextUnplayed = 0;
  for (let hole = 0; hole < holes; hole++) {
    const source = sourceColor(relabelling, guess, hole);
    let color = i32(load<u8>(relabelling + holes + source));
    if (color === UNPLAYED) {
      // Unplayed colours are interchangeable, so they are handed out from the lowest up.
      let earlier = 0;
      while (sourceColor(relabelling, guess, earlier) !== source) earlier++;
      if (earlier < hole) color = load<u8>(guess + earlier);
      else {
        while (symmetry.isPlayed(nextUnplayed)) nextUnplayed++;
        color = nextUnplayed++;
      }
    }
    const original = i32(load<u8>(guess + hole));
    if (color !== original) return color < original;
  }
  return false;
}

/** Gives the guess's new colours the images that leave it unchanged; false if there are none. */
function extendToKeep(before: Symmetry, relabelling: usize, guess: usize): bool {
  for (let hole = 0; hole < holes; hole++) {
    const at = relabelling + holes + sourceColor(relabelling, guess, hole);
    const color = load<u8>(guess + hole);
    if (load<u8>(at) === UNPLAYED && !before.isPlayed(color)) store<u8>(at, color);
    if (load<u8>(at) !== color) return false;
  }
  return true;
}

function sourceColor(relabelling: usize, guess: usize, hole: i32): i32 {
  return load<u8>(guess + load<u8>(relabelling + hole));
}

function addOrder(symmetry: Symmetry): usize {
  const relabelling = take(relabellingBytes());
  memory.copy(relabelling, order, holes);
  memory.fill(relabelling + holes, u8(UNPLAYED), colors);
  symmetry.count++;
  return relabelling;
}

/** Its relabellings must be the next things taken from the arena. */
function emptySymmetry(): Symmetry {
  const symmetry = changetype<Symmetry>(take(offsetof<Symmetry>()));
  symmetry.count = 0;
  symmetry.relabellings = mark();
  return symmetry;
}

function relabellingBytes(): i32 {
  return (holes + colors + 15) & ~15;
}
