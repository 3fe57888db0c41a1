import type { Random } from '@gamemark/engine';
import { type Code, randomSecret } from '@gamemark/engine/mastermind';
import type { GameDriver } from '@gamemark/referee/play';
import { colorRangeOf, type MastermindAssignment } from '../assignment/spec.ts';
import type { MastermindParser } from '../reading/parser.ts';
import type { MastermindTurn } from './record.ts';

const SAMPLE = { answers: 36, inOneGame: 12, games: 12 };

/** Plays a few games of random guesses that every program must take. Gives each game's turns but its last words. */
export async function sampleGames(
  driver: GameDriver<MastermindTurn>,
  parser: MastermindParser,
  { rules, replay }: MastermindAssignment,
  random: Random,
): Promise<MastermindTurn[][]> {
  const board = { ...rules, colors: colorRangeOf(rules)[0] };
  const games: MastermindTurn[][] = [];
  while (games.length < SAMPLE.games && games.flat().length < SAMPLE.answers && !driver.isClosed) {
    const game = await driver.newGame(false);
    const length = Math.min(SAMPLE.inOneGame, (rules.guessLimit ?? Infinity) - 1);
    const turns: MastermindTurn[] = [];
    while (game.start === 'ready' && game.turns.length < length) {
      const guess: Code = randomSecret(board, random);
      const step = await driver.play(parser.write(guess));
      if (driver.questions.absorbFalseStart(game, step)) continue;
      const turn = { ...parser.read(step), ...step, guess };
      game.turns.push(turn);
      const mayBeOver = turn.next === 'other' && game.turns.length > 2 && parser.endings.alwaysPrompts;
      const mayRestart = replay?.automatic && !turn.perfect && turn.numbers.length === 0;
      if (mayRestart || turn.isOver || turn.saysWon || turn.saysLost || mayBeOver) break;
      turns.push(turn);
    }
    // A reply without numbers may be a refusal.
    games.push(turns.filter(({ numbers, perfect, good }) => perfect || good || numbers.length > 0));
  }
  return games;
}
