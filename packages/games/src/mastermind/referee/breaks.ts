import { type Code, hasRepeats } from '@gamemark/engine/mastermind';

/** So many crashes or hangs with something in common, and no answer with it, are no coincidence. */
const BREAKS = { onOneTurn: 3, withOneColor: 5, withRepeats: 8 };

/** Works out what makes a program crash or hang, so that play can get round it. */
export class Breaks {
  hasAny = false;
  private readonly answeredColors = new Set<number>();
  private readonly byColor = new Map<number, number>();
  private withRepeats = 0;
  private mostTurnsAnswered = 0;
  /** The turns on which it broke, but for those that some game got past. */
  private turns: number[] = [];

  addAnswer(guess: Code, turn: number): void {
    for (const color of guess) this.answeredColors.add(color);
    if (hasRepeats(guess)) this.withRepeats = -Infinity;
    if (turn > this.mostTurnsAnswered) [this.mostTurnsAnswered, this.turns] = [turn, []];
  }

  /** Gives the colour that is to blame, once one is. A secret that has had no answer may be the cause itself. */
  addBreak(guess: Code, turn: number, hasSecretAnswers: boolean): number | undefined {
    this.hasAny = true;
    if (turn > this.mostTurnsAnswered) this.turns.push(turn);
    if (hasRepeats(guess)) this.withRepeats++;
    const [color, another] = new Set(guess.filter((each) => !this.answeredColors.has(each)));
    if (color === undefined || another !== undefined || !hasSecretAnswers) return undefined;
    const count = (this.byColor.get(color) ?? 0) + 1;
    this.byColor.set(color, count);
    return count >= BREAKS.withOneColor ? color : undefined;
  }

  /** Whether the program has broken on this turn, and never got past it. */
  mayBreakOn(turn: number): boolean {
    return this.turns.includes(turn);
  }

  get comeWithRepeats(): boolean {
    return this.withRepeats >= BREAKS.withRepeats;
  }

  /** How many turns a game can have, for a program that breaks on the same turn whatever is guessed. */
  get safeTurns(): number {
    const last = this.turns.at(-1) ?? 0;
    const isCertain = this.turns.filter((turn) => turn === last).length >= BREAKS.onOneTurn;
    return isCertain && last > 1 ? last - 1 : Infinity;
  }
}
