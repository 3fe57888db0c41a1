/** How one game ended, packed so that threads can share an array of them. */
export type Outcome = number;

export function outcome(won: boolean, guesses: number, misses = 0): Outcome {
  return (guesses << 16) | (misses << 1) | Number(won);
}

export const isWin = (ended: Outcome): boolean => (ended & 1) === 1;
export const guessesIn = (ended: Outcome): number => ended >> 16;
export const missesIn = (ended: Outcome): number => (ended & 0xffff) >> 1;
