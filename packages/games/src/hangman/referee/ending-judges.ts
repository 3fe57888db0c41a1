import { pass, type Verdict } from '@gamemark/referee';
import type { Unseen } from '@gamemark/referee/judges';
import { isBroken } from '@gamemark/referee/reading';
import type { HangmanAssignment } from '../assignment/spec.ts';
import { failAt, isHit, isLost, isOutOfMisses, isSolved, isTypedOddly, isWon } from './facts.ts';
import type { Shown, Study } from './record.ts';

export function judgeWin(studies: readonly Study[], assignment: HangmanAssignment): Verdict | Unseen {
  for (const study of studies) {
    const fault = study.shown.map((_, index) => winFault(study, index, assignment)).find(Boolean);
    if (fault) return fault;
  }
  const wins = studies.filter(isWon).length;
  return wins > 0 ? pass(`Right in all ${wins} games that were won.`) : undefined;
}

function winFault(study: Study, index: number, assignment: HangmanAssignment): Verdict | undefined {
  const shown = study.shown[index] as Shown;
  const { turn } = shown;
  if (isTypedOddly(turn) || (isBroken(turn) && !turn.saysWon)) return undefined;
  const failure = (what: string, note: string, hint: string): Verdict =>
    failAt(study, shown, what, note, hint);
  const solved = isSolved(study, index);
  if (solved && !turn.isOver && !study.shown.slice(index + 1).some(({ grew }) => grew)) {
    const hint = turn.saysWon
      ? 'The loop that asks for guesses does not stop after a win.'
      : 'The test for a complete word never passes, or is made before the board is updated.';
    return failure('The word was complete, but the game went on.', 'the game should be won', hint);
  }
  if (solved && turn.saysLost) {
    const hint =
      'The ending is chosen by the wrong test, or the words for a loss are printed after every game.';
    return failure('The word was complete, but a loss was announced.', 'should be a win', hint);
  }
  if (solved && index === study.shown.length - 1 && study.misnamed) return misnamed(study, shown);
  if (solved !== false || !turn.isOver) return undefined;

  const isRevealing = shown.grew && turn.claim?.says !== 'miss';
  const endsOnHit = isHit(study, shown) !== false && !turn.saysLost && (isRevealing || turn.saysWon);
  const isWonAtOnce = turn.saysWon && study.shown.length <= 2;
  const isTakenForWin = endsOnHit && (turn.saysWon || !isOutOfMisses(study, assignment));
  if (!isWonAtOnce && !isTakenForWin) return undefined;
  const hint = turn.isRepeat
    ? 'Hits are counted towards the win, so a repeated letter counts again. Look for blanks instead.'
    : 'The test for a complete word passes too early: it may skip a position, or count guesses.';
  return failure('The game ended with letters still to find.', 'the game should go on', hint);
}

export function judgeLose(studies: readonly Study[]): Verdict | Unseen {
  const losses = studies.filter((study) => isLost(study) && study.shown.length > 2);
  for (const study of losses) {
    const shown = study.shown.at(-1) as Shown;
    if (shown.turn.saysWon && isHit(study, shown) !== true) {
      const hint =
        'The words for a win are printed after every game, or the ending is chosen by the wrong test.';
      return failAt(study, shown, 'The game was lost, but a win was announced.', 'should be a loss', hint);
    }
    if (study.misnamed) return misnamed(study, shown);
  }
  const whole = losses.filter(({ game }) => !game.turns.some(isBroken)).length;
  return whole > 0 ? pass(`Right in all ${whole} games that were lost.`) : undefined;
}

function misnamed(study: Study, shown: Shown): Verdict {
  const hint = 'The ending draws a new word, or prints another variable than the word that was played.';
  const what = `The ending named "${study.misnamed}", which does not fit the board.`;
  return failAt(study, shown, what, 'should name the word that was played', hint, study.misnamed);
}
