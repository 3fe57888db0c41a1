import { type Board, type Code, isLegalGuess, type Score, scoreGuess } from '@gamemark/engine/mastermind';
import { illegalMove, StrategyFault } from '../strategy/fault.ts';
import { outcome } from '../strategy/outcome.ts';
import type { Branch, Referee } from '../strategy/referee.ts';
import { codeOf, formatTurn, numberedColors, type Turn } from './codes.ts';

export interface MastermindSetup {
  board: Board;
  guessLimit: number | null;
}

type Turns = readonly Turn[];

const TURNS_SHOWN = 8;

/** Secrets are named by `numberOf`. */
export function mastermindReferee({ board, guessLimit }: MastermindSetup): Referee<Turns> {
  const { holes, colors } = board;
  // Twice what it takes to try each colour in each hole.
  const endless = Math.max(100, 2 * holes * colors);
  const pegs = new Array<number>(holes);

  function branchAfter(
    before: Turns,
    guess: Code,
    { perfect, good }: Score,
    secrets: number[],
  ): Branch<Turns> {
    // Several times faster than a spread, and a million games come through here.
    const position = new Array<Turn>(before.length + 1);
    for (let turn = 0; turn < before.length; turn++) position[turn] = before[turn] as Turn;
    position[before.length] = { guess, perfect, good };
    const isOver = perfect === holes || position.length === guessLimit;
    return { position, secrets, outcome: isOver ? outcome(perfect === holes, position.length) : undefined };
  }

  return {
    open: (secrets) => [{ position: [], secrets, outcome: undefined }],
    answer({ position, secrets }, move) {
      const guess: Code = Array.isArray(move) ? [...move] : [];
      if (!isLegalGuess(board, guess))
        throw illegalMove(move, `a guess is an array of ${holes} whole numbers from 0 to ${colors - 1}`);
      if (guessLimit === null && position.length === endless)
        throw new StrategyFault('endless-game', `It had not won after ${endless} guesses.`);
      if (secrets.length === 1)
        return [
          branchAfter(position, guess, scoreGuess(codeOf(secrets[0] as number, board, pegs), guess), secrets),
        ];
      const branches: Branch<Turns>[] = [];
      const byScore = new Map<number, number[]>();
      for (const secret of secrets) {
        const score = scoreGuess(codeOf(secret, board, pegs), guess);
        const key = score.perfect * (holes + 1) + score.good;
        const alike = byScore.get(key);
        if (alike) alike.push(secret);
        else {
          const branch = branchAfter(position, guess, score, [secret]);
          byScore.set(key, branch.secrets);
          branches.push(branch);
        }
      }
      return branches;
    },
    describe(turns) {
      if (turns.length === 0) return 'on its first guess';
      const shown = turns.slice(0, TURNS_SHOWN).map((turn) => formatTurn(turn, numberedColors(0)));
      return `after ${shown.join(', ')}${turns.length > TURNS_SHOWN ? ' and so on' : ''}`;
    },
  };
}
