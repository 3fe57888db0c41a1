import { type Code, hasRepeats } from '@gamemark/engine/mastermind';
import { isBroken } from '@gamemark/referee/reading';
import { colorRangeOf, type MastermindAssignment } from '../assignment/spec.ts';
import { Breaks } from './breaks.ts';
import type { MastermindGame, MastermindTurn } from './record.ts';
import type { Knowledge, SecretFinder } from './secret-finder.ts';
import type { PossibleBoard } from './study.ts';

/** Enough to win from any position when both counts can be believed. */
export const GUESSES_TO_WIN = 8;
/** If so many rows of a single colour are rejected, the cause is the repeated pegs and not the colours. */
const REJECTED_ROWS = 3;

/** Learns from play which guesses a program accepts, and how many. */
export class AcceptedGuesses {
  readonly knowledge: Knowledge;
  readonly breaks = new Breaks();
  /** Colours that every program must have, but that this one refuses or crashes on. */
  readonly unplayable = new Set<number>();
  /** Colours of which a whole row has yet to be typed. */
  readonly untried: number[];
  /** The guess on which a game is lost. */
  limit: number;
  /** The most colours that we would look for. */
  private readonly mostColors: number;
  /** Where no secret has repeats, what a guess with repeats scores is open, so we type none. */
  private avoidsRepeats: boolean;
  private highestScored = -1;

  constructor({ rules, notation }: MastermindAssignment) {
    const [fewest, most] = colorRangeOf(rules);
    // One colour too many is worth finding, where it can be typed.
    const canTypeMore =
      !notation.colorNames && (notation.separator !== '' || most + notation.firstColor < 10);
    this.mostColors = most + Number(canTypeMore);
    this.knowledge = { holes: rules.holes, colors: fewest, ceiling: this.mostColors, model: 0, unfound: 0 };
    this.limit = rules.guessLimit ?? Infinity;
    this.avoidsRepeats = !rules.repeats;
    this.untried = rules.repeats ? [...Array(fewest).keys()] : [];
  }

  get board(): PossibleBoard {
    const { mostColors } = this;
    const { holes, ceiling } = this.knowledge;
    return {
      holes,
      mostColors,

      rejectedColor: ceiling < mostColors ? ceiling : undefined,
    };
  }

  get mayHideColors(): boolean {
    return this.breaks.hasAny || this.unplayable.size > 0;
  }

  get wantsDistinctPegs(): boolean {
    return this.avoidsRepeats || this.breaks.comeWithRepeats;
  }

  accepts(guess: Code): boolean {
    return !(this.wantsDistinctPegs && hasRepeats(guess)) && !this.hasUnplayable(guess);
  }

  hasUnplayable(code: Code): boolean {
    return code.some((color) => this.unplayable.has(color));
  }

  /** `turn` is the game's last. */
  learn(game: MastermindGame, turn: MastermindTurn, finder: SecretFinder): void {
    const { knowledge } = this;
    const { guess, saysWon, saysLost, isOver, isTrial, perfect } = turn;
    const { length } = game.turns;
    const isFull = perfect?.value === knowledge.holes;
    const isLeftUnscored = isTrial && turn.lacksCount && !isOver;
    if (isBroken(turn) && !saysWon) {
      finder.avoid(guess);
      const color = this.breaks.addBreak(guess, length, finder.answers.length > 0);
      if (color !== undefined) this.reject(color);
    } else if (turn.isRefused || (!saysWon && (isLeftUnscored || (turn.ending && !perfect)))) {
      if (turn.isRefused || turn.ending || this.isSurelyRefused(guess)) this.learnRefusal(game, guess);
    } else if (saysWon || isFull || (isOver && !saysLost)) {
      knowledge.colors = Math.max(knowledge.colors, ...guess.map((color) => color + 1));
    } else this.breaks.addAnswer(guess, length);
    if (perfect) this.highestScored = Math.max(this.highestScored, ...guess);

    const isLost = isOver && !saysWon && !isFull && (saysLost || (perfect && !isBroken(turn)));
    if (isLost && !isTrial && length >= GUESSES_TO_WIN) this.limit = Math.min(this.limit, length);
  }

  /** A guess that got no count may be the secret, in a game that goes on after a win. A row of its colour tells. */
  private isSurelyRefused(guess: Code): boolean {
    const highest = Math.max(...guess);
    const canTypeRow = !this.avoidsRepeats && this.limit > GUESSES_TO_WIN;
    if (!canTypeRow || highest < this.knowledge.colors || new Set(guess).size === 1) return true;
    if (!this.untried.includes(highest)) this.untried.push(highest);
    return false;
  }

  private learnRefusal(game: MastermindGame, guess: Code): void {
    const { colors } = this.knowledge;
    const highest = Math.max(...guess);
    const isOpeningRow = new Set(guess).size === 1 && game.number <= colors;
    if (this.avoidsRepeats && hasRepeats(guess)) return;
    if ((highest >= colors && highest > this.highestScored) || isOpeningRow) this.reject(highest);
  }

  private reject(color: number): void {
    const { knowledge, unplayable } = this;
    if (color >= knowledge.colors) knowledge.ceiling = Math.min(knowledge.ceiling, color);
    else if (unplayable.add(color).size >= REJECTED_ROWS) {
      unplayable.clear();
      this.untried.length = 0;
      this.avoidsRepeats = true;
    }
  }
}
