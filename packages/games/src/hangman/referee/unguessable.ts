// A word with a blank that no guess fills cannot be won. A game has too few lives to show that, but a
// launch can be made again until every letter has been tried.

import { ALPHABET, BLANK } from '@gamemark/engine/hangman';
import { fail, type Verdict } from '@gamemark/referee';
import { excerpt, launchOf } from '@gamemark/referee/judges';
import { finalTurn, type GameDriver } from '@gamemark/referee/play';
import { isBroken } from '@gamemark/referee/reading';
import type { WordCoverage } from './every-word.ts';
import { isPlayedOut, isWon } from './facts.ts';
import type { HangmanPlayer } from './player.ts';
import type { HangmanTurn, Study } from './record.ts';

const MOST_SUSPECTS = 3;

/** Tries every letter on a few words that play could not complete. */
export async function findUnguessable(
  driver: GameDriver<HangmanTurn>,
  player: HangmanPlayer,
  studies: readonly Study[],
  { words, isComplete, spellings }: WordCoverage,
): Promise<Verdict | undefined> {
  // Unless a game was won we may be misreading the board. Not so if every game is lost equally soon.
  const lengths = new Set(studies.map(({ game }) => finalTurn(game) && game.turns.length));
  const isNeverHit = lengths.size === 1 && !lengths.has(undefined) && !lengths.has(1);
  if (!studies.some(isWon) && !isNeverHit) return undefined;
  const isListed = ({ word }: Study): boolean => (word ? words.includes(word) : !isComplete || isNeverHit);
  const signs = [...new Set(spellings.join('').match(/[^\p{L}\p{N}]/gu))];

  for (const suspect of studies.filter(isListed).filter(isSuspect).slice(-MOST_SUSPECTS)) {
    const play = async (script: string[]): Promise<Study> =>
      (await player.play(await driver.repeatGame(suspect.game), 'win', { saved: 0, script })) as Study;
    const script = lettersToTry(spellings);
    const tries = [suspect];
    const isOpen = (): boolean => mergedBoard(tries)?.includes(BLANK) === true && !tries.some(isWon);
    while (script.length > 0 && isOpen() && !driver.isClosed) {
      const study = await play(script);
      const { turns } = study.game;
      const isHit = isNeverHit && turns.length > suspect.game.turns.length;
      if (turns.length === 0 || turns.some(isBroken) || isHit) return undefined;
      tries.push(study);
    }
    if (script.length > 0 || !isOpen()) continue;
    // A hyphen or a space may be a guess like any other.
    const hits = tries.flatMap(({ shown }) => shown.flatMap(({ turn, grew }) => (grew ? turn.typed : [])));
    const mayNeedSign = signs.length > 0 && signs.length < player.limit && hits.length > 0;
    const last = mayNeedSign ? finalTurn((await play([...signs, ...new Set(hits)])).game) : undefined;
    if (!last || last.saysLost) return unguessableFault(tries, mergedBoard(tries) as string);
  }
  return undefined;
}

/** A game that was not won, although all of its letters were guessed or its word never showed. */
function isSuspect(study: Study): boolean {
  const { game, word, shown } = study;
  const isUnwon = game.replays === 0 && game.turns.length > 0 && !game.turns.some(isBroken) && !isWon(study);
  return (
    isUnwon && (word === undefined || isPlayedOut(study)) && shown.at(-1)?.board?.includes(BLANK) === true
  );
}

/** Both cases of every letter, with any that the list has besides ours. */
function lettersToTry(listed: readonly string[]): string[] {
  const inList = listed.join('').toLowerCase();
  const letters = [...ALPHABET, ...(inList.match(/[\p{L}\p{N}]/gu) ?? [])];
  return [...new Set([...letters, ...letters.map((letter) => letter.toUpperCase())])];
}

/** The board with all that any of these games of one launch revealed. Undefined if they disagree on its length. */
function mergedBoard(studies: readonly Study[]): string | undefined {
  const boards = studies.flatMap(({ shown }) => shown.at(-1)?.board ?? []);
  const revealing = boards.filter((board) => /[^_]/.test(board));
  const [first = boards[0]] = revealing;
  if (first === undefined || revealing.some(({ length }) => length !== first.length)) return undefined;
  return [...first].map((_, at) => revealing.find((board) => board[at] !== BLANK)?.[at] ?? BLANK).join('');
}

/** `studies` are the games of one launch in which every letter was tried, the first of them first. */
function unguessableFault(studies: readonly Study[], board: string): Verdict {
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
