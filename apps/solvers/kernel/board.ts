// A code is its pegs read as a number in base `colors`. A score is one byte: see `scoreOf`.
export const LANES = 16;
/** Room for the pegs of one code. */
export const PEG_BYTES = 32;

export let holes = 0;
export let colors = 0;
export let codeCount = 1;
export let winningScore = 0;

export function setBoard(holeCount: i32, colorCount: i32): void {
  holes = holeCount;
  colors = colorCount;
  for (let hole = 0; hole < holes; hole++) codeCount *= colors;
  winningScore = scoreOf(holes, holes);
}

/** `shared` is the perfect and good pegs together. */
export function scoreOf(shared: i32, perfect: i32): i32 {
  return ((shared * (shared + 1)) >> 1) + perfect;
}

export function decode(code: u32, pegs: usize): void {
  for (let hole = holes - 1; hole >= 0; hole--) {
    store<u8>(pegs + hole, code % colors);
    code /= colors;
  }
}

/** Reads one code from planes, which keep each hole's pegs `stride` bytes after the last hole's. */
export function readPegs(from: usize, stride: i32, pegs: usize): void {
  for (let hole = 0; hole < holes; hole++) store<u8>(pegs + hole, load<u8>(from + hole * stride));
}

export function writePegs(to: usize, stride: i32, pegs: usize): void {
  for (let hole = 0; hole < holes; hole++) store<u8>(to + hole * stride, load<u8>(pegs + hole));
}

export function countColor(pegs: usize, length: i32, color: i32): i32 {
  let count = 0;
  for (let hole = 0; hole < length; hole++) count += i32(load<u8>(pegs + hole) === color);
  return count;
}
