// An ending in words that we do not know may be a win or a loss. Making the launch again and typing the last
// guess first tells which: a guess that wins does so on any turn, and a limit is not reached on the first.

import { sameCode } from '@gamemark/engine/mastermind';
import type { GameDriver } from '@gamemark/referee/play';
import { isBroken, promptOf, wordsOf } from '@gamemark/referee/reading';
import type { MastermindParser } from '../reading/parser.ts';
import { fitsPerfect, type MastermindGame, type MastermindTurn } from './record.ts';
import type { SecretFinder } from './secret-finder.ts';
import { areAlike } from './study.ts';

/** After so many of a kind, an ending that is like them needs no second launch. */
const ENOUGH = 3;

/** Finds out what such endings were, and records it as if the program had said so. */
export class QuietEndings {
  private readonly wins: MastermindTurn[] = [];
  private readonly losses: { turn: MastermindTurn; length: number }[] = [];

  constructor(
    private readonly driver: GameDriver<MastermindTurn>,
    private readonly parser: MastermindParser,
    private readonly guessLimit: number | null,
  ) {}

  /** `game` must be the latest. */
  async settle(game: MastermindGame, finder: SecretFinder): Promise<void> {
    const last = game.turns.at(-1);
    if (!last?.isOver || last.saysWon || last.saysLost || isBroken(last) || game.turns.length < 2) return;
    const isWon = await this.isWin(game, last, finder);
    if (isWon !== undefined) Object.assign(last, { saysWon: isWon, saysLost: !isWon });
  }

  private async isWin(
    game: MastermindGame,
    last: MastermindTurn,
    finder: SecretFinder,
  ): Promise<boolean | undefined> {
    const { driver, wins, losses } = this;
    const { length } = game.turns;
    const couldBeSecret = finder.answers.every((answer) => fitsPerfect(last.guess, answer));
    const lossesOnThisTurn = losses.filter((loss) => loss.length === length).length;
    const isLikeWins = wins.some(({ text }) => areAlike(text, last.text));
    const mayBeLimit = length === this.guessLimit || lossesOnThisTurn > 0;
    if (!mayBeLimit && (sameCode(last.guess, finder.secret ?? []) || (isLikeWins && wins.length >= ENOUGH))) {
      if (wins.length < ENOUGH) wins.push(last);
      return true;
    }
    if (finder.trustsPerfect && !couldBeSecret && lossesOnThisTurn >= ENOUGH) return false;
    // A guess that is out of range may end a program on any turn too.
    if ((last.isTrial && !couldBeSecret && !isLikeWins) || !driver.canRepeat || driver.isClosed)
      return undefined;

    const asFirstGuess = await this.playFirst(game, last);
    if (!asFirstGuess) return undefined;
    if (!asFirstGuess.isOver) losses.push({ turn: last, length });
    else if (wins.length < ENOUGH) wins.push(asFirstGuess);
    return asFirstGuess.isOver && !this.endsAsLossesDo(last, asFirstGuess);
  }

  private async playFirst(
    game: MastermindGame,
    { guess, text, ending }: MastermindTurn,
  ): Promise<MastermindTurn | undefined> {
    const again = await this.driver.repeatGame(game);
    if (again.start !== 'ready') return undefined;
    const step = await this.driver.play(this.parser.write(guess));
    const turn = { ...this.parser.read(step, { mayWin: true }), ...step, guess };
    turn.isOver ||=
      !ending && turn.next === 'other' && !turn.perfect && promptOf(step.text) === promptOf(text);
    // The game is no evidence for any check, so it is not kept.
    await this.driver.discardGame();
    return isBroken(turn) ? undefined : turn;
  }

  /** Whether a winning guess got a line that every loss has, in place of one that it gets on the first turn. */
  private endsAsLossesDo(last: MastermindTurn, asFirstGuess: MastermindTurn): boolean {
    const linesOf = ({ text }: MastermindTurn): string[] =>
      this.parser.endings.novelties(text).map((sentence) => wordsOf(sentence).split(' ').slice(0, 2).join());
    const [late, early] = [linesOf(last), linesOf(asFirstGuess)];
    const others = this.losses
      .filter(({ turn }) => !sameCode(turn.guess, last.guess))
      .map(({ turn }) => linesOf(turn));
    const isOfLosses = (line: string): boolean =>
      others.length > 0 && others.every((loss) => loss.includes(line));
    const ofWins = early.filter((line) => line !== '' && !isOfLosses(line));
    return (
      ofWins.length > 0 &&
      ofWins.every((line) => !late.includes(line)) &&
      late.some((line) => line !== '' && isOfLosses(line) && !early.includes(line))
    );
  }
}
