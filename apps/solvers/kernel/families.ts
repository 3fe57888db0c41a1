// A family is every order of one multiset of colours. Its guesses all share as many pegs with a given secret,
// so only their perfect counts differ. They are stored lowest first, 16 to a block, one to a vector lane.
import { take } from './arena';
import { codeCount, colors, decode, holes, LANES, PEG_BYTES, writePegs } from './board';
import { nextPermutation } from './permutation';

/** Followed in memory by a plane of 16 pegs for each hole, and then by the 16 codes. */
@unmanaged
export class Block {
  size: i32;
  /** Whether the family goes on in the next block. */
  continues: bool;

  get planes(): usize {
    return changetype<usize>(this) + 16;
  }

  get next(): Block {
    return changetype<Block>(changetype<usize>(this) + blockBytes());
  }

  codeAt(lane: i32): i32 {
    return load<i32>(this.planes + holes * LANES + (lane << 2));
  }

  add(pegs: usize, code: i32): void {
    writePegs(this.planes + this.size, LANES, pegs);
    store<i32>(this.planes + holes * LANES + (this.size++ << 2), code);
  }
}

const pegs = memory.data(PEG_BYTES);
let firstBlocks: usize = 0;
let unusedBlock: Block = changetype<Block>(0);

export function reserveFamilies(): void {
  let families: i64 = 1;
  for (let hole = 1; hole <= holes; hole++) families = (families * (colors - 1 + hole)) / hole;
  firstBlocks = take(codeCount << 2);
  unusedBlock = changetype<Block>(take((codeCount / LANES + i32(families)) * blockBytes()));
}

export function newBlock(): Block {
  return changetype<Block>(take(blockBytes()));
}

/** The first block of the family whose lowest guess is `lowest`. It is built on first use. */
export function familyOf(lowest: i32): Block {
  const at = firstBlocks + (lowest << 2);
  if (load<usize>(at) === 0) store<usize>(at, changetype<usize>(buildFamily(lowest)));
  return changetype<Block>(load<usize>(at));
}

function buildFamily(lowest: i32): Block {
  const first = unusedBlock;
  let block = first;
  decode(lowest, pegs);
  do {
    if (block.size === LANES) {
      block.continues = true;
      block = block.next;
    }
    let code = 0;
    for (let hole = 0; hole < holes; hole++) code = code * colors + load<u8>(pegs + hole);
    block.add(pegs, code);
  } while (nextPermutation(pegs));
  unusedBlock = block.next;
  return first;
}

function blockBytes(): i32 {
  return 16 + (holes + 4) * LANES;
}
