// gamemark-solve bench mastermind --strategy knuth ./mastermind-strategy.mjs
export const deterministic = true;

/** Plays the middle one of the codes that still fit. */
export default function guess({ candidates }) {
  return candidates.at(Math.floor(candidates.size / 2));
}
