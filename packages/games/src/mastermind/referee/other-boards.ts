import type { Code } from '@gamemark/engine/mastermind';
import { fail, type Verdict } from '@gamemark/referee';
import type { Ruling } from '@gamemark/referee/judges';
import type { MastermindAssignment } from '../assignment/spec.ts';

/** A board that a program may have in place of the assignment's, and what to tell its author. */
export interface OtherBoard {
  assignment: MastermindAssignment;
  message: string;
  hint: string;
}

/** On the wrong board, right counts look wrong and legal guesses are refused. */
export function mayHaveOtherBoard({ verdicts }: Ruling, { notation }: MastermindAssignment): boolean {
  const isUnplayable = notation.firstColor === 1 && verdicts['random-secret']?.status === 'fail';
  return verdicts['perfect-count']?.status !== 'pass' || isUnplayable;
}

/** A guess that won on the assignment's board rules out any board on which it could not have been the secret. */
export function otherBoards(assignment: MastermindAssignment, wins: readonly Code[]): OtherBoard[] {
  const { rules, notation } = assignment;
  const withHoles = (wins.length > 0 ? [rules.holes - 1] : [rules.holes - 1, rules.holes + 1])
    .filter((holes) => holes >= 2 && (rules.repeats || holes <= rules.colors))
    .map((holes) => ({
      assignment: { ...assignment, rules: { ...rules, holes } },
      message: `The game has ${holes} holes, but it should have ${rules.holes}.`,
      hint: 'The number of holes is wrong.',
    }));
  const hasWonWithZero = notation.firstColor === 0 && wins.some((guess) => guess.includes(0));
  if (notation.colorNames || notation.firstColor > 1 || hasWonWithZero) return withHoles;
  const firstColor = 1 - notation.firstColor;
  const renumbered = {
    assignment: { ...assignment, notation: { ...notation, firstColor } },
    message: `The colours are numbered from ${firstColor}, but they should start at ${notation.firstColor}.`,
    hint: 'The random range starts from the wrong number.',
  };
  return [...withHoles, renumbered];
}

/** The ruling on the other board, if the program plays that one soundly, and so has no more faults than on the `own`. */
export function chargeOtherBoard(
  ruling: Ruling,
  { message, hint }: OtherBoard,
  own: Ruling,
): Ruling | undefined {
  const { verdicts, transcript } = ruling;
  if (['runs', 'perfect-count', 'win'].some((id) => verdicts[id]?.status !== 'pass')) return undefined;
  if (verdicts['random-secret']?.status === 'fail' || lapsesIn(ruling) >= lapsesIn(own)) return undefined;
  const fault: Verdict = fail(`${message} Played that way, it counts and wins correctly.`, {
    hint,
    evidence: { transcript, launch: ruling.firstLaunch },
  });
  return { ...ruling, verdicts: { ...verdicts, 'random-secret': fault } };
}

function lapsesIn({ verdicts }: Ruling): number {
  return Object.values(verdicts).filter(({ status }) => status !== 'pass').length;
}
