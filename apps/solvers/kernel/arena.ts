// All of the kernel's memory is one stack. A caller notes `mark()` and hands it to `release` when done.
const PAGE_BITS: usize = 16;

let top: usize = (__heap_base + 15) & ~15;
let end: usize = 0;

/** Room for `bytes`, aligned for vectors. It holds zeros only if it has never been taken before. */
export function take(bytes: usize): usize {
  const start = top;
  top += (bytes + 15) & ~15;
  if (top > end) grow();
  return start;
}

export function mark(): usize {
  return top;
}

export function release(marked: usize): void {
  top = marked;
}

function grow(): void {
  // Growing is slow and untouched pages cost nothing, so ask for 16 MB more than is needed.
  const pages = i32(top >> PAGE_BITS) + 256;
  if (memory.grow(pages - memory.size()) < 0) unreachable();
  end = usize(pages) << PAGE_BITS;
}
