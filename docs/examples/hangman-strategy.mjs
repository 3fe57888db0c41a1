// gamemark-solve bench hangman --games 1000 --strategy candidates ./hangman-strategy.mjs

/** Plays a new letter of a word that still fits, both picked at random. */
export default function guess({ candidates, guessed, random }) {
  const letters = candidates.length > 0 ? random.pick(candidates) : 'abcdefghijklmnopqrstuvwxyz';
  return random.pick([...letters].filter((letter) => !guessed.includes(letter)));
}
