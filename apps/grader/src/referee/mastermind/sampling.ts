import type { MastermindAssignment } from '@gamemark/assignments';
import { type Code, colorRangeOf, type Random, randomSecret } from '@gamemark/engine';
import type { MastermindDialect } from '../../dialect/mastermind.ts';
import type { Table } from '../table.ts';
import type { MastermindTurn } from './record.ts';

const SAMPLE = { answers: 36, inOneGame: 12, games: 12 };

/** Plays a few games of random guesses that every program must take. Gives each game's turns but its last words. */
export async function sampleGames(
  table: Table<MastermindTurn>,
  dialect: MastermindDialect,
  { rules, replay }: MastermindAssignment,
  random: Random,
): Promise<MastermindTurn[][]> {
  const board = { ...rules, colors: colorRangeOf(rules)[0] };
  const games: MastermindTurn[][] = [];
  while (games.length < SAMPLE.games && games.flat().length < SAMPLE.answers && !table.isClosed) {
    const game = await table.newGame(false);
    const length = Math.min(SAMPLE.inOneGame, (rules.guessLimit ?? Number.POSITIVE_INFINITY) - 1);
    const turns: MastermindTurn[] = [];
    while (game.start === 'ready' && game.turns.length < length) {
      const guess: Code = randomSecret(board, random);
      const step = await table.play(dialect.write(guess));
      if (table.questions.absorbFalseStart(game, step)) continue;
      const turn = { ...dialect.read(step), ...step, guess };
      game.turns.push(turn);
      const mayBeOver = turn.next === 'other' && game.turns.length > 2 && dialect.endings.alwaysPrompts;
      const mayRestart = replay?.automatic && !turn.perfect && turn.numbers.length === 0;
      if (mayRestart || turn.isOver || turn.saysWon || turn.saysLost || mayBeOver) break;
      turns.push(turn);
    }
    // A reply without numbers may be a refusal.
    games.push(turns.filter(({ numbers, perfect, good }) => perfect || good || numbers.length > 0));
  }
  return games;
}
