// An ending in words that we do not know is recognised by comparison: games that were surely won all end in some
// line that lost games lack, and the other way round.

import { finalTurn } from '@gamemark/referee/play';
import { wordsOf } from '@gamemark/referee/reading';
import { isLost, isPlain, isWon } from './facts.ts';
import type { Study } from './record.ts';

/** A line belongs to an outcome if this share of its endings have it, and the same share of the others lack it. */
const CLEAR_SHARE = 0.75;

/** Records what each such ending says, as if we had read it. */
export function readQuietEndings(studies: readonly Study[]): void {
  const ended = studies.filter(({ game }) => finalTurn(game));
  const isQuiet = ({ game }: Study): boolean => !finalTurn(game)?.saysWon && !finalTurn(game)?.saysLost;
  if (!ended.some(isQuiet)) return;
  const routine = new Set(
    studies.flatMap(({ game, word }) =>
      game.turns.flatMap(({ text, isOver }) => (isOver ? [] : linesIn(text, word))),
    ),
  );
  const linesOf = ({ game, word }: Study): string[] =>
    linesIn(finalTurn(game)?.text ?? '', word).filter((line) => line !== '' && !routine.has(line));
  const sure = ended.filter((study) => isPlain(study) && study.word !== undefined);
  const [wins = [], losses = []] = [isWon, isLost].map((outcome) => sure.filter(outcome).map(linesOf));
  const [ofWins, ofLosses] = [linesOnlyOf(wins, losses), linesOnlyOf(losses, wins)];
  if (ofWins.length === 0 || ofLosses.length === 0) return;

  for (const study of ended.filter(isQuiet)) {
    const [saysWon, saysLost] = [ofWins, ofLosses].map((own) =>
      linesOf(study).some((line) => own.includes(line)),
    );
    if (saysWon !== saysLost) Object.assign(study.game.turns.at(-1) ?? {}, { saysWon, saysLost });
  }
}

function linesOnlyOf(own: readonly string[][], others: readonly string[][]): string[] {
  const share = (line: string, endings: readonly string[][]): number =>
    endings.filter((lines) => lines.includes(line)).length / endings.length;
  return [...new Set(own.flat())].filter(
    (line) => share(line, own) >= CLEAR_SHARE && 1 - share(line, others) >= CLEAR_SHARE,
  );
}

function linesIn(text: string, word?: string): string[] {
  const withoutWord = (line: string): string =>
    wordsOf(line)
      .split(' ')
      .filter((each) => each !== word)
      .join(' ');
  return text.split('\n').map(withoutWord);
}
