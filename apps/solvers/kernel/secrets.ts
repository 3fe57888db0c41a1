import { take } from './arena';
import { codeCount, countColor, decode, holes, LANES, PEG_BYTES, winningScore, writePegs } from './board';

/** The secrets that are still possible, lowest first, with a plane of pegs for each hole. */
@unmanaged
export class Secrets {
  size: i32;
  /** The length of a plane: whole vectors. */
  stride: i32;
  planes: usize;
  codes: usize;

  codeAt(index: i32): i32 {
    return load<i32>(this.codes + (index << 2));
  }

  /** How often each of the 16 secrets from `start` uses `color`. */
  @inline
  uses(start: i32, color: v128): v128 {
    let count = i8x16.splat(0);
    for (let hole = 0, at = this.planes + start; hole < holes; hole++, at += this.stride) {
      count = i8x16.sub(count, i8x16.eq(v128.load(at), color));
    }
    return count;
  }
}

const pegs = memory.data(PEG_BYTES);
/** For each peg of a guess: which use of its colour it is, counted from 0. */
const earlierUses = memory.data(PEG_BYTES);

export function allSecrets(repeats: bool): Secrets {
  const all = emptySecrets(codeCount);
  for (let code = 0; code < codeCount; code++) {
    decode(code, pegs);
    if (!repeats && hasRepeats()) continue;
    writePegs(all.planes + all.size, all.stride, pegs);
    store<i32>(all.codes + (all.size++ << 2), code);
  }
  return all;
}

/** Writes each secret's score for `guess` to `scores`, which needs room for a plane. */
export function scoreAll(secrets: Secrets, guess: usize, scores: usize): void {
  for (let hole = 0; hole < holes; hole++) {
    store<u8>(earlierUses + hole, countColor(guess, hole, load<u8>(guess + hole)));
  }
  for (let start = 0; start < secrets.size; start += LANES) {
    let score = i8x16.splat(0);
    let shared = score;
    for (let hole = 0; hole < holes; hole++) {
      const color = v128.load8_splat(guess + hole);
      const isPerfect = i8x16.eq(v128.load(secrets.planes + hole * secrets.stride + start), color);
      const uses = secrets.uses(start, color);
      const isShared = i8x16.gt_s(uses, v128.load8_splat(earlierUses + hole));
      // Adding 1, 2, 3… as the shared pegs turn up gives the triangular number in `scoreOf`.
      shared = i8x16.sub(shared, isShared);
      score = i8x16.sub(i8x16.add(score, v128.and(shared, isShared)), isPerfect);
    }
    v128.store(scores + start, score);
  }
}

/** Counts the secrets with each score into `sizes`. */
export function countParts(secrets: Secrets, scores: usize, sizes: usize): void {
  for (let score = 0; score <= winningScore; score += 4) v128.store(sizes + (score << 2), i32x4.splat(0));
  for (let index = 0, size = secrets.size; index < size; index++) {
    const at = sizes + (usize(load<u8>(scores + index)) << 2);
    store<i32>(at, load<i32>(at) + 1);
  }
}

/** The `size` secrets that have `score`. */
export function partOf(secrets: Secrets, scores: usize, score: i32, size: i32): Secrets {
  const part = emptySecrets(size);
  const wanted = i8x16.splat(i8(score));
  for (let start = 0; part.size < size; start += LANES) {
    let found = i8x16.bitmask(i8x16.eq(v128.load(scores + start), wanted));
    for (; found !== 0 && part.size < size; found &= found - 1) {
      const index = start + ctz(found);
      let from = secrets.planes + index;
      let to = part.planes + part.size;
      for (let hole = 0; hole < holes; hole++, from += secrets.stride, to += part.stride) {
        store<u8>(to, load<u8>(from));
      }
      store<i32>(part.codes + (part.size++ << 2), secrets.codeAt(index));
    }
  }
  return part;
}

function emptySecrets(capacity: i32): Secrets {
  const secrets = changetype<Secrets>(take(offsetof<Secrets>()));
  secrets.size = 0;
  secrets.stride = (capacity + LANES - 1) & -LANES;
  secrets.planes = take(secrets.stride * holes);
  secrets.codes = take(capacity << 2);
  return secrets;
}

function hasRepeats(): bool {
  for (let hole = 1; hole < holes; hole++) if (countColor(pegs, hole, load<u8>(pegs + hole)) > 0) return true;
  return false;
}
