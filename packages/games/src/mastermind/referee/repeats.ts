// Counts often go wrong only when many pegs share a colour. Such secrets are rare, so the referee
// plays on until it has met one, and then tests the program on it.
import type { Code } from '@gamemark/engine/mastermind';

/** A rarer kind of secret would take too many games to meet. */
const LEAST_CHANCE = 1 / 250;

/** How many pegs have the code's commonest colour. */
export function mostEqualPegs(code: Code): number {
  return Math.max(...code.map((color) => code.filter((other) => other === color).length));
}

/** The most equal pegs that it is worth waiting for. */
export function equalPegsToAwait(holes: number, colors: number): number {
  // The chance that one given colour fills exactly `equal` holes, from all of them downwards.
  let exactly = colors ** -holes;
  let atLeast = 0;
  for (let equal = holes; equal > 1; equal--) {
    atLeast += exactly;
    if (colors * atLeast >= LEAST_CHANCE) return equal;
    exactly *= ((colors - 1) * equal) / (holes - equal + 1);
  }
  return 1;
}
