import type { HangmanAssignment } from '@gamemark/assignments';
import { isBroken } from '../../dialect/step.ts';
import { pass, type Verdict } from '../../judge/verdict.ts';
import type { Unseen } from '../common-judges.ts';
import { failAt, isHit, isLost, isOutOfMisses, isSolved, isTypedOddly, isWon } from './facts.ts';
import type { Shown, Study } from './record.ts';

export function judgeWin(studies: readonly Study[], assignment: HangmanAssignment): Verdict | Unseen {
  for (const study of studies) {
    for (const [index, shown] of study.shown.entries()) {
      const { turn } = shown;
      if (isTypedOddly(turn) || (isBroken(turn) && !turn.saysWon)) continue;
      const solved = isSolved(study, index);
      const isLast = index === study.shown.length - 1;
      const goesOn = !turn.isOver && !study.shown.slice(index + 1).some(({ grew }) => grew);
      if (solved && goesOn) {
        const hint = turn.saysWon
          ? 'The loop that asks for guesses does not stop after a win.'
          : 'The test for a complete word never passes, or is made before the board is updated.';
        return failAt(
          study,
          shown,
          'The word was complete, but the game went on.',
          'the game should be won',
          hint,
        );
      }
      if (solved && turn.saysLost) {
        const hint =
          'The ending is chosen by the wrong test, or the words for a loss are printed after every game.';
        return failAt(
          study,
          shown,
          'The word was complete, but a loss was announced.',
          'should be a win',
          hint,
        );
      }
      if (solved && isLast && study.misnamed) return misnamed(study, shown);
      const isRevealing = shown.grew && turn.claim?.says !== 'miss';
      const endsOnHit = isHit(study, shown) !== false && !turn.saysLost && (isRevealing || turn.saysWon);
      const isEarly = turn.saysWon && turn.isOver && study.shown.length <= 2;
      if (
        solved === false &&
        turn.isOver &&
        (isEarly || (endsOnHit && (turn.saysWon || !isOutOfMisses(study, assignment))))
      ) {
        const hint = turn.isRepeat
          ? 'Hits are counted towards the win, so a repeated letter counts again. Look for blanks instead.'
          : 'The test for a complete word passes too early: it may skip a position, or count guesses.';
        return failAt(
          study,
          shown,
          'The game ended with letters still to find.',
          'the game should go on',
          hint,
        );
      }
    }
  }
  const wins = studies.filter(isWon).length;
  return wins > 0 ? pass(`Right in all ${wins} games that were won.`) : undefined;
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
