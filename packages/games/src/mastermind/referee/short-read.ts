import { formatColor } from '@gamemark/engine/mastermind';
import { fail, type Verdict } from '@gamemark/referee';
import { evidenceUpTo } from '@gamemark/referee/judges';
import type { GameDriver } from '@gamemark/referee/play';
import type { MastermindAssignment } from '../assignment/spec.ts';
import type { MastermindParser } from '../reading/parser.ts';
import type { MastermindTurn } from './record.ts';

/**
 * Types one peg on each line, to see whether the program answers before it has read a whole guess.
 * Such a program takes what is left over for the next guess, so none of its later answers mean anything.
 */
export async function judgeShortRead(
  driver: GameDriver<MastermindTurn>,
  parser: MastermindParser,
  { rules: { holes }, notation }: MastermindAssignment,
): Promise<Verdict | undefined> {
  if (notation.onePegPerLine || !/^\s+$/.test(notation.separator)) return undefined;
  const game = await driver.newGame(false);
  const guess = [0];
  for (let pegs = 1; game.start === 'ready' && pegs < holes; pegs++) {
    const step = await driver.play([formatColor(0, notation)]);
    const isSilent = step.text.trim() === '' && !step.ending;
    const turn = { ...parser.read(step), ...step, guess };
    game.turns.push(turn);
    if (isSilent) continue;
    // One that answers the first line reads whole lines, and what it does with a short one is open.
    if (pegs === 1 || !(turn.perfect || turn.saysWon)) return undefined;
    return fail(
      `The guess is not read whole: the program answers after ${pegs} pegs, but a guess has ${holes}.`,
      {
        hint: 'The loop that reads a guess stops too soon, or the number of holes is wrong. What is left of the line is then taken for the next guess.',
        evidence: {
          ...evidenceUpTo(game, { step: turn, note: `should wait for peg ${pegs + 1}` }, pegs),
          reproduce: `Type ${pegs} pegs, one on each line.`,
        },
      },
    );
  }
  return undefined;
}
