import { type Code, sameCode } from '@gamemark/engine/mastermind';
import { fail, pass, type Verdict } from '@gamemark/referee';
import { evidenceUpTo, stopped, type Unseen } from '@gamemark/referee/judges';
import { finalTurn } from '@gamemark/referee/play';
import { isBroken } from '@gamemark/referee/reading';
import type { MastermindAssignment } from '../assignment/spec.ts';
import { findCodes } from './code-search.ts';
import { NO_SCORE } from './faulty-scorers.ts';
import { fitsPerfect, type MastermindGame, type MastermindTurn } from './record.ts';
import { areAlike, type Study, turnOfSecret } from './study.ts';

/** A game that ends sooner than this lacks the loop that asks for guesses, and has no mere wrong limit. */
const SHORTEST_LIMIT = 3;
/** A game of this length is taken to show that there is no limit, if none longer was played. */
const LONGER_THAN_LIMITS = 15;
/** Fair secrets allow this many wins on a first guess less than once in a million gradings. */
const LUCKY_WINS = 6;
const MOST_REFUSALS_COMPARED = 10;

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
    const what = 'A guess that was not the secret won.';
    return failure(falseWin, falseWin.winning, what, 'should not win', hint);
  }
  const lucky = studies.filter(({ game, winning }) => winning && game.turns.length <= 2 && !game.isRepeated);
  const [luckiest] = lucky;
  const isAlways =
    lucky.length >= LUCKY_WINS && lucky.length === studies.filter(({ winning }) => winning).length;
  const areGuessesVaried = new Set(lucky.map(({ winning }) => `${winning?.guess}`)).size > 1;
  if (isAlways && areGuessesVaried && luckiest?.winning) {
    const what = `All ${lucky.length} games were won at once, whatever we typed.`;
    const hint = 'The guess is never compared with the secret, or is compared with itself.';
    return failure({ ...luckiest, secret: undefined }, luckiest.winning, what, 'should not win', hint);
  }
  const refusals = studies
    .flatMap(({ game, clues }) =>
      game.turns.filter(
        ({ lacksCount, isOver, saysWon, guess }) =>
          lacksCount && !isOver && !saysWon && !clues.every((answer) => fitsPerfect(guess, answer)),
      ),
    )
    .slice(0, MOST_REFUSALS_COMPARED);
  for (const study of studies) {
    const turn = study.winning ?? (trust.perfect ? turnOfSecret(study) : undefined);
    if (!turn || (isBroken(turn) && !turn.saysWon)) continue;
    // A secret that is refused as other guesses are shows a fault of the input check.
    if (turn.lacksCount && !turn.isOver && refusals.some(({ text }) => areAlike(text, turn.text))) continue;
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

export function judgeGuessLimit(
  studies: readonly Study[],
  { rules }: MastermindAssignment,
  isHurried: boolean,
): Verdict | Unseen {
  const limit = rules.guessLimit ?? Infinity;
  const hint = rules.guessLimit
    ? 'The limit is compared one too early or too late.'
    : 'The game has a guess limit.';
  for (const study of studies) {
    const { game } = study;
    // What a refused guess costs is open, and a wrong guess number is reported as such.
    if (game.turns.some(({ isRefused }) => isRefused) || (rules.guessLimit && isMisnumbered(game))) continue;
    const lost = lostTurn(study);
    const count = game.turns.length;
    if (lost && count < limit && count >= SHORTEST_LIMIT)
      return fail(`Game ${game.number} ended after ${count} guesses, though none was the secret.`, {
        hint,
        evidence: {
          ...evidenceUpTo(game, { step: lost, note: 'the game should go on' }, 0),
          reproduce: `Make ${count} wrong guesses in a row.`,
        },
      });
    // A reply without counts may have been a refusal, or the answer to a question.
    const unscored = game.turns.filter(({ lacksCount, isOver }) => lacksCount && !isOver).length;
    const last = game.turns[limit - 1 + unscored];
    if (last && !last.isOver && !last.saysWon && last !== turnOfSecret(study))
      return fail(`Game ${game.number} went on after ${limit} wrong guesses.`, {
        hint,
        evidence: evidenceUpTo(game, { step: last, note: 'the game should be lost' }, 0),
      });
  }
  if (rules.guessLimit)
    return studies.some(lostTurn) ? pass(`A game was lost on guess ${limit}.`) : undefined;
  const longest = Math.max(0, ...studies.map(({ answers }) => answers.length));
  return longest >= (isHurried ? SHORTEST_LIMIT : LONGER_THAN_LIMITS)
    ? pass(`A game went on for ${longest} guesses.`)
    : undefined;
}

function isMisnumbered({ replays, turns: [first] }: MastermindGame): boolean {
  return replays > 0 && (first?.turn?.value ?? (first?.nextTurn?.value ?? 2) - 1) !== 1;
}

/** A legal guess that was refused, or a game that ended almost before it began. */
export function judgeFlow(
  studies: readonly Study[],
  isExcused: (turn: MastermindTurn) => boolean,
): Verdict | Unseen {
  for (const study of studies) {
    const { game } = study;
    const lost = lostTurn(study);
    if (lost && game.turns.length < SHORTEST_LIMIT && !isExcused(lost))
      return stopped(game, lost, `the game after "${lost.typed}", which was not the secret`);
    const unscored = firstUnscored(study, isExcused);
    if (unscored)
      return fail(
        `Game ${game.number}. The program did not score "${unscored.typed}", which the rules allow.`,
        {
          hint: 'The check of the input is stricter than the rules.',
          evidence: evidenceUpTo(game, { step: unscored, note: 'should be scored' }),
        },
      );
  }
  return undefined;
}

/** A reply without counts may be the program's way to say that both are 0, as long as some secret agrees. */
export function firstUnscored(
  { game: { turns }, clues, colors, perfectsFit, bothFit }: Study,
  isExcused: (turn: MastermindTurn) => boolean,
): MastermindTurn | undefined {
  // A program need not score a guess twice, and its first prompt may have been a question.
  const unscored = turns.filter(
    (turn, index) =>
      (turn.isRefused || (turn.lacksCount && index > 0)) &&
      !(turn.perfect || turn.good || turn.isOver || turn.saysWon || isExcused(turn)) &&
      !clues.some(({ guess }) => sameCode(guess, turn.guess)) &&
      // The reply to a guess that could be the secret is left to the check of winning.
      !clues.every((answer) => fitsPerfect(turn.guess, answer)),
  );
  if (!perfectsFit || !clues.some(({ turn }) => turn.perfect)) return undefined;
  return unscored.find(({ guess: { length: holes } }, index) => {
    const zeros = unscored.slice(0, index + 1).map(({ guess }) => ({ guess, score: NO_SCORE }));
    const believes = bothFit ? 'both' : 'perfect';
    return findCodes({ holes, colors: colors + 1, answers: [...clues, ...zeros], believes }, 1).length === 0;
  });
}

/** The turn that ended a game without a win. */
export function lostTurn(study: Study): MastermindTurn | undefined {
  const last = finalTurn(study.game);
  const isRejected = last?.isTrial && !last.perfect && !last.saysLost;
  return study.winning || isRejected || last === turnOfSecret(study) ? undefined : last;
}
