import type { Random } from '../common/random.ts';

export interface Board {
  holes: number;
  colors: number;
  /** Whether a secret may use a colour twice. A guess always may. */
  repeats: boolean;
}

/** One colour, counted from 0, for each hole. */
export type Code = readonly number[];

export interface Score {
  perfect: number;
  good: number;
}

export type Scorer = (secret: Code, guess: Code) => Score;

export function scoreGuess(secret: Code, guess: Code): Score {
  const perfect = countPerfect(secret, guess);
  return { perfect, good: countShared(secret, guess) - perfect };
}

export function countPerfect(secret: Code, guess: Code): number {
  let perfect = 0;
  for (let hole = 0; hole < secret.length; hole++) if (secret[hole] === guess[hole]) perfect++;
  return perfect;
}

/** Pegs that the codes have in common wherever they stand: perfect and good together. */
export function countShared(secret: Code, guess: Code): number {
  let usedHoles = 0;
  let shared = 0;
  for (const color of guess) {
    for (let hole = 0; hole < secret.length; hole++) {
      if (secret[hole] !== color || usedHoles & (1 << hole)) continue;
      usedHoles |= 1 << hole;
      shared++;
      break;
    }
  }
  return shared;
}

export function sameCode(one: Code, other: Code): boolean {
  return one.length === other.length && countPerfect(one, other) === one.length;
}

export function hasRepeats(code: Code): boolean {
  return new Set(code).size < code.length;
}

export function isLegalGuess({ holes, colors }: Board, code: Code): boolean {
  return (
    code.length === holes && code.every((color) => Number.isInteger(color) && color >= 0 && color < colors)
  );
}

export function countSecrets({ holes, colors, repeats }: Board): number {
  let count = 1;
  for (let hole = 0; hole < holes; hole++) count *= repeats ? colors : Math.max(0, colors - hole);
  return count;
}

export function randomSecret({ holes, colors, repeats }: Board, random: Random): Code {
  if (repeats) return Array.from({ length: holes }, () => random.below(colors));
  return random.shuffle(Array(colors).keys()).slice(0, holes);
}
