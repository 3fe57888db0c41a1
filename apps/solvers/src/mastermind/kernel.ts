import { readFileSync } from 'node:fs';
import type { Board } from '@gamemark/engine/mastermind';
import { numberOf, type Turn, turnsInCommon } from './codes.ts';

/** What kernel/index.ts exports. Codes are passed by number. */
interface Exports {
  start(holes: number, colors: number, repeats: boolean): void;
  play(guess: number, perfect: number, good: number): void;
  undo(): void;
  secretCount(): number;
  secretAt(index: number): number;
  prepareBestGuess(measure: number): void;
  bestGuess(): number;
  prepareLookAhead(): void;
  bestGuessAhead(width: number): number;
  prepareLottery(): void;
  refill(): number;
  sift(guess: number, perfect: number, good: number): number;
  ticket(rank: number): number;
}

export interface Kernel extends Exports {
  /** Moves to the position after `turns`. */
  follow(turns: readonly Turn[]): void;
}

/** The measures of kernel/measure.ts. */
export const MEASURES = { largestPart: 0, entropy: 1, expectedSize: 2, mostParts: 3 } as const;

// Node has this global, but its types come only with the browser's.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Exports };
};

let compiled: object | undefined;

export function startKernel(board: Board): Kernel {
  // The build puts the kernel beside this file, and beside the bundle.
  compiled ??= new WebAssembly.Module(readFileSync(new URL('solver-kernel.wasm', import.meta.url)));
  const { exports } = new WebAssembly.Instance(compiled);
  exports.start(board.holes, board.colors, board.repeats);
  let followed: readonly Turn[] = [];
  return {
    ...exports,
    follow(turns): void {
      const common = turnsInCommon(followed, turns);
      for (let depth = followed.length; depth > common; depth--) exports.undo();
      for (let depth = common; depth < turns.length; depth++) {
        const { guess, perfect, good } = turns[depth] as Turn;
        exports.play(numberOf(guess, board), perfect, good);
      }
      followed = turns;
    },
  };
}
