import type { MastermindAssignment } from '@gamemark/assignments';
import { type Code, sameCode } from '@gamemark/engine';
import { isBroken } from '../../dialect/step.ts';
import { fail, notApplicable, pass, type Verdict } from '../../judge/verdict.ts';
import { stopped, type Unseen } from '../common-judges.ts';
import { evidenceUpTo } from '../excerpt.ts';
import { finalTurn } from '../game.ts';
import { fitsPerfect, type MastermindGame, type MastermindTurn } from './record.ts';
import { type Study, turnOfSecret } from './study.ts';

/** A program that ends sooner than this has no limit: it has no loop. */
const SHORTEST_LIMIT = 3;
/** Fair secrets allow this many wins on a first guess less than once in a million gradings. */
const LUCKY_WINS = 6;

export interface Trust {
  perfect: boolean;
  good: boolean;
}

export function judgeWin(
  studies: readonly Study[],
  trust: Trust,
  show: (code: Code) => string,
): Verdict | Unseen {
  const failure = (
    { game, secret }: Study,
    step: MastermindTurn,
    what: string,
    note: string,
    hint: string,
  ): Verdict =>
    fail(`Game ${game.number}. ${secret ? `The secret was ${show(secret)}. ` : ''}${what}`, {
      hint,
      evidence: {
        ...evidenceUpTo(game, { step, note }, secret ? 0 : 5),
        reproduce: secret && `Set your secret to ${show(secret)} and guess ${show(step.guess)}.`,
      },
    });
  // A good count proves nothing here, as it may be the one that is wrong.
  const falseWins = studies.filter(
    ({ winning, clues }) =>
      trust.perfect && winning && !clues.every((answer) => fitsPerfect(winning.guess, answer)),
  );
  const falseWin = falseWins.find(({ secret }) => secret) ?? falseWins[0];
  if (falseWin?.winning) {
    const hint = 'The test for a win passes when a hole is wrong. Only a perfect peg in every hole wins.';
    return failure(
      falseWin,
      falseWin.winning,
      'A guess that was not the secret won.',
      'should not win',
      hint,
    );
  }
  const lucky = studies.filter(({ game, winning }) => winning && game.turns.length <= 2 && !game.isRepeated);
  const [luckiest] = lucky;
  const isAlways =
    lucky.length >= LUCKY_WINS && lucky.length === studies.filter(({ winning }) => winning).length;
  if (
    isAlways &&
    luckiest?.winning &&
    lucky.some(({ winning }) => `${winning?.guess}` !== `${luckiest.winning?.guess}`)
  ) {
    const what = `All ${lucky.length} games were won at once, whatever we typed.`;
    const hint = 'The guess is never compared with the secret, or is compared with itself.';
    return failure({ ...luckiest, secret: undefined }, luckiest.winning, what, 'should not win', hint);
  }
  for (const study of studies) {
    const turn = study.winning ?? (trust.perfect ? turnOfSecret(study) : undefined);
    if (!turn || (isBroken(turn) && !turn.saysWon)) continue;
    if (!turn.isOver) {
      const hint = turn.saysWon
        ? 'The loop that asks for guesses does not stop after a win.'
        : 'The test for a win never passes. In Java, == on two rows or arrays does not compare their contents.';
      return failure(study, turn, 'The right guess did not end the game.', 'the game should be over', hint);
    }
    if (turn.saysLost) {
      const hint = 'The test for a loss comes before the test for a win.';
      return failure(study, turn, 'The right guess was announced as a loss.', 'should be a win', hint);
    }
  }
  const wins = studies.filter(({ winning, clues }) => winning && clues.length > 0).length;
  return wins > 0 && (trust.perfect || trust.good)
    ? pass(`Right in all ${wins} games that were won.`)
    : undefined;
}

export function judgeGuessNumber(games: readonly MastermindGame[]): Verdict | Unseen {
  let seen = 0;
  for (const game of games) {
    for (const [index, turn] of game.turns.entries()) {
      // What a refused guess does to the count is open.
      if (turn.isRefused || (turn.lacksCount && !turn.turn)) break;
      if (!turn.turn && (turn.looseTurns.length === 0 || turn.isOver)) continue;
      // In other words than the handout's, the number may stand in the prompt before.
      const printed = turn.turn
        ? [turn.turn.value]
        : [...turn.looseTurns, ...(game.turns[index - 1]?.looseTurns ?? [1])];
      seen++;
      if (printed.includes(index + 1)) continue;
      const isCarriedOver = index === 0 && game.replays > 0;
      return fail(`Game ${game.number}. Guess ${index + 1} was given another number.`, {
        hint: isCarriedOver
          ? 'The guess counter is not reset when a new game starts.'
          : 'The guess counter starts from the wrong number, or does not go up by one for each guess.',
        evidence: {
          ...evidenceUpTo(game, {
            step: turn,
            note: `should be guess ${index + 1}`,
            on: turn.turn?.source,
          }),
          reproduce: isCarriedOver ? 'Win a game, play again, and make one guess.' : undefined,
        },
      });
    }
  }
  if (seen > 0) return pass(`Right for all ${seen} numbered guesses.`);
  const isScored = games.some(({ turns }) => turns.some(({ perfect }) => perfect));
  return isScored
    ? notApplicable('The program prints no guess numbers; that line is marked for wording.')
    : undefined;
}

export function judgeGuessLimit(
  studies: readonly Study[],
  { rules }: MastermindAssignment,
  isHurried: boolean,
): Verdict | Unseen {
  const limit = rules.guessLimit ?? Number.POSITIVE_INFINITY;
  const hint = rules.guessLimit
    ? 'The limit is compared one too early or too late.'
    : 'The game has a guess limit.';
  for (const study of studies) {
    const { game } = study;
    // What a refused guess costs is open, and a wrong guess number is reported as such.
    if (game.turns.some(({ isRefused }) => isRefused) || (rules.guessLimit && isMisnumbered(game))) continue;
    const lost = lostTurn(study);
    const count = game.turns.length;
    if (lost && count < limit && count >= SHORTEST_LIMIT) {
      return fail(`Game ${game.number} ended after ${count} guesses, though none was the secret.`, {
        hint,
        evidence: {
          ...evidenceUpTo(game, { step: lost, note: 'the game should go on' }, 0),
          reproduce: `Make ${count} wrong guesses in a row.`,
        },
      });
    }
    const last = game.turns[limit - 1];
    if (last && !last.isOver && !last.saysWon && last !== turnOfSecret(study)) {
      return fail(`Game ${game.number} went on after ${limit} wrong guesses.`, {
        hint,
        evidence: evidenceUpTo(game, { step: last, note: 'the game should be lost' }, 0),
      });
    }
  }
  if (rules.guessLimit)
    return studies.some(lostTurn) ? pass(`A game was lost on guess ${limit}.`) : undefined;
  const longest = Math.max(0, ...studies.map(({ answers }) => answers.length));
  return longest >= (isHurried ? SHORTEST_LIMIT : 15)
    ? pass(`A game went on for ${longest} guesses.`)
    : undefined;
}

function isMisnumbered({ replays, turns: [first] }: MastermindGame): boolean {
  return replays > 0 && (first?.turn?.value ?? 1) !== 1;
}

/** A legal guess that was refused, or a game that ended almost before it began. */
export function judgeFlow(
  studies: readonly Study[],
  isExcused: (turn: MastermindTurn) => boolean,
): Verdict | Unseen {
  for (const study of studies) {
    const { game } = study;
    const lost = lostTurn(study);
    if (lost && game.turns.length < SHORTEST_LIMIT && !isExcused(lost)) {
      return stopped(game, lost, `the game after "${lost.typed}", which was not the secret`);
    }
    const refused = game.turns.find(
      (turn, index) =>
        turn.isRefused &&
        !isExcused(turn) &&
        !game.turns.slice(0, index).some(({ guess }) => sameCode(guess, turn.guess)),
    );
    if (refused) {
      return fail(`Game ${game.number}. The program refused "${refused.typed}", which the rules allow.`, {
        hint: 'The check of the input is stricter than the rules.',
        evidence: evidenceUpTo(game, { step: refused, note: 'should be scored' }),
      });
    }
  }
  return undefined;
}

/** The turn that ended a game without a win. */
export function lostTurn(study: Study): MastermindTurn | undefined {
  const last = finalTurn(study.game);
  const isRejected = last?.isTrial && !last.perfect && !last.saysLost;
  return study.winning || isRejected || last === turnOfSecret(study) ? undefined : last;
}
