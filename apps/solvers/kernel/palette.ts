import { take } from './arena';
import { colors, holes, LANES } from './board';
import { Secrets } from './secrets';
import { Symmetry } from './symmetry';

/** A colour that is worth guessing. */
@unmanaged
export class Paint {
  color: i32;
  /** An unplayed colour is only worth using once the lower unplayed ones are. The number of those, or -1. */
  unplayedRank: i32;
  /** A plane of how often each secret uses it. */
  uses: usize;
}

export let paintCount = 0;
const paints = memory.data(256 * 16, 16);

export function paintAt(index: i32): Paint {
  return changetype<Paint>(paints + (index << 4));
}

/** Leaves out what adds nothing: all but one colour that no secret has, and unplayed colours beyond one a hole. */
export function choosePalette(secrets: Secrets, symmetry: Symmetry): void {
  let hasAbsent = false;
  let unplayed = 0;
  let uses = take(secrets.stride);
  paintCount = 0;
  for (let color = 0; color < colors; color++) {
    const isPlayed = symmetry.isPlayed(color);
    if (!isPlayed && unplayed === holes) continue;
    const isAbsent = !fillUses(secrets, color, uses);
    if (isAbsent && hasAbsent) continue;
    if (isAbsent) hasAbsent = true;
    const paint = paintAt(paintCount++);
    paint.color = color;
    paint.unplayedRank = isPlayed || isAbsent ? -1 : unplayed++;
    paint.uses = uses;
    uses = take(secrets.stride);
  }
}

function fillUses(secrets: Secrets, color: i32, uses: usize): bool {
  let users = 0;
  for (let start = 0; start < secrets.size; start += LANES) {
    const counts = secrets.uses(start, i8x16.splat(i8(color)));
    v128.store(uses + start, counts);
    users |=
      i8x16.bitmask(i8x16.gt_s(counts, i8x16.splat(0))) & ((1 << min(secrets.size - start, LANES)) - 1);
  }
  return users !== 0;
}
