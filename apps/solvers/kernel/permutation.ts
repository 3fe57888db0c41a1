import { holes } from './board';

/** Rearranges `pegs` into the next higher order; false after the highest. */
export function nextPermutation(pegs: usize): bool {
  const last = pegs + holes - 1;
  let pivot = last - 1;
  while (pivot >= pegs && load<u8>(pivot) >= load<u8>(pivot + 1)) pivot--;
  if (pivot < pegs) return false;
  let higher = last;
  while (load<u8>(higher) <= load<u8>(pivot)) higher--;
  swap(pivot, higher);
  for (let left = pivot + 1, right = last; left < right; left++, right--) swap(left, right);
  return true;
}

function swap(one: usize, other: usize): void {
  const peg = load<u8>(one);
  store<u8>(one, load<u8>(other));
  store<u8>(other, peg);
}
