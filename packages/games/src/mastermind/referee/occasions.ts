import { formatCode } from '@gamemark/engine/mastermind';
import type { Occasion, Values } from '@gamemark/referee/judges';
import { openingText } from '@gamemark/referee/play';
import { announcementIn, asksForGuess, isBroken, lastLines, type Step } from '@gamemark/referee/reading';
import type { MastermindAssignment, MastermindLine } from '../assignment/spec.ts';
import { formatSecret, formatSymbols } from '../assignment/spec.ts';
import { lostTurn } from './flow-judges.ts';
import type { Study } from './study.ts';

/** When each line is due. */
export function* mastermindOccasions(
  studies: readonly Study[],
  { rules, notation }: MastermindAssignment,
): Generator<Occasion<MastermindLine>> {
  const { holes, guessLimit } = rules;
  for (const study of studies) {
    const { game, answers, winning } = study;
    const secret = study.secret && formatSecret(study.secret, notation);
    const constants = { holes, limit: guessLimit ?? undefined, secret };
    // The handout's sample does not show how a second game opens.
    if (game.replays === 0 && game.start === 'ready') {
      const opening = { game, step: game.opening.at(-1) as Step, text: openingText(game) };
      const values = (): Values => ({ ...constants, turn: 1, peg: 1, left: constants.limit });
      for (const line of ['welcome', 'intro', 'peg'] as const) yield { line, ...opening, values };
    }
    for (const [index, { turn: step, guess, score }] of answers.entries()) {
      if (step.isOver || step.saysWon || step.isTrial || score.perfect === holes) continue;
      const values = (): Values => ({
        ...constants,
        ...score,
        turn: index + 1,
        left: guessLimit ? guessLimit - index - 1 : undefined,
        total: score.perfect + score.good,
        guess: step.typed ?? formatCode(guess, notation),
        symbols: formatSymbols(score, holes, notation),
      });
      for (const line of ['turn', 'perfect', 'good', 'feedback'] as const)
        yield { line, game, step, values, understood: step[line === 'feedback' ? 'perfect' : line]?.source };
      yield {
        line: 'next',
        game,
        step,
        understood: lastLines(step.text, 1).find(asksForGuess),
        values: () => ({ ...values(), turn: index + 2 }),
      };
    }
    const values = (): Values => ({ ...constants, turn: game.turns.length });
    if (winning) yield { line: 'win', game, step: winning, values, understood: announcementIn(winning.text) };
    const lost = lostTurn(study);
    if (lost && guessLimit) yield { line: 'lose', game, step: lost, values };
    const last = winning ?? lost;
    if (last && !isBroken(last) && (last.next === 'again' || last.next === 'other'))
      yield { line: 'again', game, step: last, values, understood: lastLines(last.text, 1)[0] };
  }
}
