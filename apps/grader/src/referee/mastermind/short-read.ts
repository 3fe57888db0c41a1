import type { MastermindAssignment } from '@gamemark/assignments';
import { formatColor } from '@gamemark/engine';
import type { MastermindDialect } from '../../dialect/mastermind.ts';
import { fail, type Verdict } from '../../judge/verdict.ts';
import { evidenceUpTo } from '../excerpt.ts';
import type { Table } from '../table.ts';
import type { MastermindTurn } from './record.ts';

/**
 * Types one peg on each line, to see whether the program answers before it has read a whole guess.
 * Such a program takes what is left over for the next guess, so none of its later answers mean anything.
 */
export async function judgeShortRead(
  table: Table<MastermindTurn>,
  dialect: MastermindDialect,
  { rules: { holes }, notation }: MastermindAssignment,
): Promise<Verdict | undefined> {
  if (notation.onePegPerLine || !/^\s+$/.test(notation.separator)) return undefined;
  const game = await table.newGame(false);
  const guess = [0];
  for (let pegs = 1; game.start === 'ready' && pegs < holes; pegs++) {
    const step = await table.play([formatColor(0, notation)]);
    const isSilent = step.text.trim() === '' && !step.ending;
    const turn = { ...dialect.read(step), ...step, guess };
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
