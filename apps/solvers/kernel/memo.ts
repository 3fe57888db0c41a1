// What look-ahead has learnt about sets of secrets. Forgetting a set costs time, and never changes an answer.
import { take } from './arena';
import { Secrets } from './secrets';

const SLOT_BITS = 21;
const SLOT_BYTES = 24;

@unmanaged
export class Note {
  digest: u64;
  size: i32;
  /** The set needs at least this many guesses in all. */
  total: i32;
  /** The guess with the lowest bound. */
  hopefulGuess: i32;
  isExact: bool;
}

let slots: usize = 0;

export function reserveMemo(): void {
  slots = take(SLOT_BYTES << SLOT_BITS);
}

/** A set's digest is the sum of these, so one pass gives the digests of all the parts of a split. */
export function digestOfCode(code: i32): u64 {
  let mixed = u64(code + 1) * 0x9e3779b97f4a7c15;
  mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
  return mixed ^ (mixed >> 31);
}

export function digestOf(secrets: Secrets): u64 {
  let digest: u64 = 0;
  for (let index = 0; index < secrets.size; index++) digest += digestOfCode(secrets.codeAt(index));
  return digest;
}

/** The set's note if there is one; otherwise the note to write over, which is the smaller set of two. */
export function slotFor(digest: u64, size: i32): Note {
  const at = slots + (usize(digest >> (64 - SLOT_BITS)) & ~1) * SLOT_BYTES;
  const first = changetype<Note>(at);
  const second = changetype<Note>(at + SLOT_BYTES);
  if (isAbout(first, digest, size)) return first;
  return isAbout(second, digest, size) || second.size < first.size ? second : first;
}

export function isAbout(note: Note, digest: u64, size: i32): bool {
  return note.digest === digest && note.size === size;
}
