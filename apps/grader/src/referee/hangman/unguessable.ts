// A word with a blank that no guess fills cannot be won. A game has too few lives to show that, but a
// launch can be made again until every letter has been tried.
import { ALPHABET, BLANK } from '@gamemark/engine';
import { isBroken } from '../../dialect/step.ts';
import { fail, type Verdict } from '../../judge/verdict.ts';
import { excerpt, launchOf } from '../excerpt.ts';
import { isPlayedOut, isWon } from './facts.ts';
import type { Study } from './record.ts';

/** A game that was not won, although all of its letters were guessed or its word never showed. */
export function isSuspect(study: Study): boolean {
  const { game, word, shown } = study;
  const isUnwon = game.replays === 0 && game.turns.length > 0 && !game.turns.some(isBroken) && !isWon(study);
  return (
    isUnwon && (word === undefined || isPlayedOut(study)) && shown.at(-1)?.board?.includes(BLANK) === true
  );
}

/** Both cases of every letter, with any that the list has besides ours. */
export function lettersToTry(listed: readonly string[]): string[] {
  const letters = [
    ...new Set([
      ...ALPHABET,
      ...(listed
        .join('')
        .toLowerCase()
        .match(/[\p{L}\p{N}]/gu) ?? []),
    ]),
  ];
  return [...new Set([...letters, ...letters.map((letter) => letter.toUpperCase())])];
}

/** The board with all that any of these games of one launch revealed. Undefined if they disagree on its length. */
export function mergedBoard(studies: readonly Study[]): string | undefined {
  const boards = studies.flatMap(({ shown }) => shown.at(-1)?.board ?? []);
  const revealing = boards.filter((board) => /[^_]/.test(board));
  const [first = boards[0]] = revealing;
  if (first === undefined || revealing.some(({ length }) => length !== first.length)) return undefined;
  return [...first].map((_, at) => revealing.find((board) => board[at] !== BLANK)?.[at] ?? BLANK).join('');
}

/** `studies` are the games of one launch in which every letter was tried, the first of them first. */
export function unguessableFault(studies: readonly Study[], board: string): Verdict {
  const { game, blank } = studies[0] as Study;
  const shown = board.replaceAll(BLANK, blank);
  const hasHits = /[^_]/.test(board);
  return fail(
    `Game ${game.number} cannot be won. We played its word ${studies.length} times and tried every letter, small and capital, and the board never got further than ${shown}.`,
    {
      hint: hasHits
        ? 'The word holds a space, a hyphen or another sign, or one letter is not accepted as a guess.'
        : 'The guess and the word are compared in different cases. Turn both into small letters.',
      evidence: { launch: launchOf(game), transcript: excerpt(game, game.turns.slice(-2)) },
    },
  );
}
