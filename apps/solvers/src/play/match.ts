import type { HangmanSetup } from '../hangman/referee.ts';
import type { MastermindSetup } from '../mastermind/referee.ts';
import type { Player, Referee, StrategyChoice } from '../strategy/referee.ts';

/** All that a thread needs to play one strategy, as plain data. */
export type Match = { strategy: StrategyChoice } & (
  | { game: 'mastermind'; setup: MastermindSetup }
  | { game: 'hangman'; setup: HangmanSetup }
);

export interface Sides<Position> {
  referee: Referee<Position>;
  player: Player<Position>;
}

export async function loadSides(match: Match): Promise<Sides<unknown>> {
  if (match.game === 'mastermind') {
    const { mastermindReferee } = await import('../mastermind/referee.ts');
    const { mastermindPlayer } = await import('../mastermind/player.ts');
    return {
      referee: mastermindReferee(match.setup),
      player: await mastermindPlayer(match.strategy, match.setup.board),
    };
  }
  const { hangmanReferee } = await import('../hangman/referee.ts');
  const { hangmanPlayer } = await import('../hangman/player.ts');
  return {
    referee: hangmanReferee(match.setup),
    player: await hangmanPlayer(match.strategy, match.setup.briefing),
  };
}
