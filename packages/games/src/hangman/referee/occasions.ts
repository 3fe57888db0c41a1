import { BLANK } from '@gamemark/engine/hangman';
import type { Occasion } from '@gamemark/referee/judges';
import { openingText } from '@gamemark/referee/play';
import { announcementIn, isBroken, lastLines, type Step } from '@gamemark/referee/reading';
import type { HangmanAssignment, HangmanLine } from '../assignment/spec.ts';
import { isHit, isLost, isSolved, isWon } from './facts.ts';
import type { HangmanTurn, Shown, Study } from './record.ts';

/** When each line is due. A line is not due where a fault of logic put its opposite. */
export function* hangmanOccasions(
  studies: readonly Study[],
  { rules, notation }: HangmanAssignment,
  isRefused: (check: 'non-letter' | 'repeated-guess', turn: HangmanTurn) => boolean,
): Generator<Occasion<HangmanLine>> {
  const limit = rules.missLimit;
  const drawn = (board = ''): string => [...board.replaceAll(BLANK, notation.blank)].join(notation.separator);
  for (const study of studies) {
    const { game, word } = study;
    if (game.replays === 0 && game.start === 'ready') {
      const opening = { game, step: game.opening.at(-1) as Step, text: openingText(game) };
      const length = word?.length ?? study.openingLengths[0];
      const values = { limit, left: limit, misses: 0, length, board: drawn(BLANK.repeat(length ?? 0)) };
      for (const line of ['welcome', 'start', 'prompt'] as const)
        yield { line, ...opening, values: () => values };
    }
    // A replayed game that keeps something of the last one costs the check of replay, not wording too.
    if (game.replays > 0) continue;
    let misses = 0;
    for (const [index, shown] of study.shown.entries()) {
      const { turn: step, board, grew } = shown;
      const hit = isHit(study, shown);
      if (step.kind === 'letter' && hit === false) misses++;
      const values = { limit, misses, left: limit - misses, word, letter: step.typed, board: drawn(board) };
      const due = (line: HangmanLine): Occasion<HangmanLine> => ({
        line,
        game,
        step,
        values: () => values,
        understood: understoodAs(line, shown),
      });
      if (index === study.shown.length - 1 && !isBroken(step)) {
        const [isWin, isLoss] = [isWon(study), isLost(study)];
        if (isWin && !(step.saysLost && !step.saysWon)) yield due('win');
        if (isLoss && !(step.saysWon && !step.saysLost)) yield due('lose');
        if ((isWin || isLoss) && (step.next === 'again' || step.next === 'other')) yield due('again');
      }
      if (step.isOver || step.saysWon || step.saysLost || isSolved(study, index)) continue;
      if (step.kind === 'non-letter' && isRefused('non-letter', step)) yield due('not-letter');
      if (step.kind === 'wrong-word') yield due('wrong-word');
      const isFirstRepeat =
        step === game.turns.find(({ isRepeat }) => isRepeat) && step.typed === step.letter;
      if (isFirstRepeat && isRefused('repeated-guess', step)) yield due('repeated');
      if (step.kind !== 'letter' || step.isRepeat || hit === undefined) continue;
      const isCalledHit = step.claim ? step.claim.says === 'hit' : hit && grew;
      if (step.claim?.says !== 'both' && (step.claim || hit === grew)) {
        yield due(isCalledHit ? 'hit' : 'miss');
        if (!isCalledHit && !hit) yield due('counter');
      }
      if (hit === grew) yield* [due('progress'), due('prompt')];
    }
  }
}

function understoodAs(line: HangmanLine, shown: Shown): string | undefined {
  const { claim, counter, text } = shown.turn;
  if (line === 'hit' || line === 'miss') return claim?.source;
  if (line === 'win' || line === 'lose') return announcementIn(text);
  if (line === 'prompt' || line === 'again') return lastLines(text, 1)[0];
  return line === 'counter' ? counter?.source : line === 'progress' ? shown.line : undefined;
}
