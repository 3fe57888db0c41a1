import { fail, notApplicable, pass, type Verdict } from '@gamemark/referee';
import { evidenceUpTo, type Unseen } from '@gamemark/referee/judges';
import type { Step } from '@gamemark/referee/reading';
import type { Printed } from '../reading/numbers.ts';
import type { MastermindParser } from '../reading/parser.ts';
import type { MastermindGame } from './record.ts';

/** A number that rises by one over so many turns is the number of the guess, whatever the words around it. */
const TURNS_TO_RECOGNISE = 4;

/** A number that the program gave to a guess, and the right one. */
interface Numbering {
  step: Step;
  printed: Printed;
  right: number;
}

export function judgeGuessNumber(
  games: readonly MastermindGame[],
  parser: MastermindParser,
): Verdict | Unseen {
  let seen = 0;
  for (const game of games) {
    const numberings = numberingsIn(game, parser);
    seen += numberings.length;
    const wrong = numberings.find(({ printed, right }) => printed.value !== right);
    if (!wrong) continue;
    const { step, printed, right } = wrong;
    const isCarriedOver = right === 1 && game.replays > 0;
    return fail(`Game ${game.number}. Guess ${right} was given another number.`, {
      hint: isCarriedOver
        ? 'The guess counter is not reset when a new game starts.'
        : 'The guess counter starts from the wrong number, or does not go up by one for each guess.',
      evidence: {
        ...evidenceUpTo(game, { step, note: `should be guess ${right}`, on: printed.source }),
        reproduce: isCarriedOver ? 'Win a game, play again, and make one guess.' : undefined,
      },
    });
  }
  if (seen > 0) return pass(`Right for all ${seen} numbered guesses.`);
  const isLongEnough = games.some(
    ({ turns }) => turns.filter(({ perfect }) => perfect).length >= TURNS_TO_RECOGNISE,
  );
  return isLongEnough
    ? notApplicable('The program prints no guess numbers; that line is marked for wording.')
    : undefined;
}

function numberingsIn({ opening, turns: all }: MastermindGame, parser: MastermindParser): Numbering[] {
  // What a refused guess does to the count is open.
  const refused = all.findIndex(
    ({ isRefused, lacksCount, turn, isOver }) => isRefused || (lacksCount && !turn && !isOver),
  );
  const turns = refused < 0 ? all : all.slice(0, refused);
  const start = opening.at(-1) as Step;
  const first = parser.stated.numberIn('intro', start.text);
  const stated = turns.flatMap((step, index): Numbering[] => {
    const ofWin = step.saysWon ? parser.stated.numberIn('win', step.text) : undefined;
    if (ofWin) return [{ step, printed: ofWin, right: index + 1 }];
    if (step.turn) return [{ step, printed: step.turn, right: index + 1 }];
    return step.nextTurn && !step.isOver ? [{ step, printed: step.nextTurn, right: index + 2 }] : [];
  });
  if (stated.length > 0) return first ? [{ step: start, printed: first, right: 1 }, ...stated] : stated;

  const going = turns.filter(({ isOver }) => !isOver);
  const rising = (going.length < TURNS_TO_RECOGNISE ? [] : (going[0]?.numbers ?? [])).filter(({ value }) =>
    going.every(({ numbers }, index) => numbers.some((number) => number.value === value + index)),
  );
  // A 2 after the first guess may be the prompt's number for the second.
  const printed = rising.find(({ value }) => value === 1 || value === 2) ?? rising[0];
  return printed ? [{ step: going[0] as Step, printed, right: printed.value === 2 ? 2 : 1 }] : [];
}
