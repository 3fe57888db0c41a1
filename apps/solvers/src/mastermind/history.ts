import { InputError } from '@gamemark/engine';
import {
  type Board,
  type CodeSet,
  isLegalGuess,
  type Notation,
  parseCode,
} from '@gamemark/engine/mastermind';
import type { Turn } from './codes.ts';

/** Reads `GUESS=PERFECT,GOOD`. Pegs may be packed when every colour is a single digit. */
export function parseTurn(text: string, board: Board, notation: Notation): Turn {
  const [, pegs, perfect, good] = /^([^=:]+)[=:]\s*(\d+)\s*[,/ ]\s*(\d+)\s*$/.exec(text) ?? [];
  if (pegs === undefined) {
    const example = Array<number>(board.holes)
      .fill(notation.firstColor)
      .join(board.colors > 9 ? ',' : '');
    throw new InputError(`Write each turn as GUESS=PERFECT,GOOD, such as ${example}=1,0, and not "${text}".`);
  }
  const isPacked = board.holes > 1 && /^\d+$/.test(pegs.trim());
  const guess = parseCode(pegs, board.colors, isPacked ? { ...notation, separator: '' } : notation);
  if (!guess || !isLegalGuess(board, guess)) {
    const [first, last] = [notation.firstColor, notation.firstColor + board.colors - 1];
    throw new InputError(
      `"${pegs}" is not ${board.holes} colours from ${first} to ${last}. Set --holes, --colors and --first-color to match your game.`,
    );
  }
  return { guess, perfect: Number(perfect), good: Number(good) };
}

export function secretsFitting(all: CodeSet, turns: readonly Turn[]): CodeSet {
  return turns.reduce((secrets, turn) => secrets.fitting(turn.guess, turn), all);
}

/** For turns that no secret fits: some that cannot all be true, but could be without any one of them. */
export function contradictionIn(all: CodeSet, turns: readonly Turn[]): Turn[] {
  const culprits: Turn[] = [];
  // The turn that empties the set is a culprit. Look for the next among those before it, with it taken as given.
  for (let given = all; given.size > 0; ) {
    let secrets = given;
    const culprit = turns.find((turn) => {
      secrets = secretsFitting(secrets, [turn]);
      return secrets.size === 0;
    }) as Turn;
    culprits.unshift(culprit);
    given = secretsFitting(given, [culprit]);
  }
  return culprits;
}
