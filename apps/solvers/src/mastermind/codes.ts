import { type Board, type Code, formatCode, type Notation, type Score } from '@gamemark/engine/mastermind';

export interface Turn extends Score {
  guess: Code;
}

/** A code's place among all codes, lowest first. The kernel and the benchmark name codes by it. */
export function numberOf(code: Code, { colors }: Board): number {
  let number = 0;
  for (const color of code) number = number * colors + color;
  return number;
}

export function codeOf(number: number, { holes, colors }: Board, pegs: number[] = new Array(holes)): Code {
  for (let hole = holes - 1, rest = number; hole >= 0; hole--) {
    const higher = (rest / colors) | 0;
    pegs[hole] = rest - higher * colors;
    rest = higher;
  }
  return pegs;
}

/** How many turns two games start with in common. The referee reuses turns, so identity tells. */
export function turnsInCommon(one: readonly Turn[], other: readonly Turn[]): number {
  let count = 0;
  while (count < one.length && one[count] === other[count]) count++;
  return count;
}

export function numberedColors(firstColor: number): Notation {
  return { colorNames: null, firstColor, separator: ' ' };
}

export function formatTurn({ guess, perfect, good }: Turn, notation: Notation): string {
  return `${formatCode(guess, notation)} (${perfect} perfect, ${good} good)`;
}
