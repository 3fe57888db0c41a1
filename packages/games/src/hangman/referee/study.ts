import { BLANK, fitsPattern } from '@gamemark/engine/hangman';
import { soundOf } from '@gamemark/referee/reading';
import { isBlank } from '../reading/board-tracker.ts';
import type { HangmanGameReader } from '../reading/parser.ts';
import { spellsOut } from '../reading/sightings.ts';
import type { HangmanGame, HangmanTurn, Shown, Study } from './record.ts';
import { agreesWithBoard, agreesWithHits, type Clues, fold, type Vocabulary } from './vocabulary.ts';

/** The turns so far with their boards, and what they tell of the word. */
export function readBoards(
  { turns }: HangmanGame,
  reader: HangmanGameReader,
  vocabulary: Vocabulary,
): { shown: Shown[]; clues: Clues; blank: string } {
  const letters = turns.filter(({ kind }) => kind === 'letter');
  const guessed = [...new Set(letters.map(({ letter }) => letter))];
  const named = turns.at(-1)?.named.map(({ word }) => fold(word)) ?? [];
  const track = reader.board((board) => vocabulary.fit(board, guessed, named));
  const shown = turns.map((turn, index): Shown => {
    const board = track?.boards[index];
    const before = track && (track.boards[index - 1] ?? BLANK.repeat(track.current.length));
    return { turn, before, board, line: track?.lines[index], grew: board !== before };
  });
  const isLocked = track !== undefined && !isBlank(track.current);
  const hits = shown
    .filter(({ turn, grew }) =>
      isLocked && !turn.claim ? grew : turn.claim?.says !== 'miss' && (grew || turn.claim),
    )
    .map(({ turn }) => turn.letter);
  const revealed = [...(track?.current ?? '')].filter((cell) => guessed.includes(cell));
  const boards = isLocked
    ? [track.current]
    : [...new Set(reader.tracks.map(({ current }) => current))].filter(isBlank);
  return {
    shown,
    blank: track?.style.symbol ?? BLANK,
    clues: { boards, guessed, hits: [...new Set([...hits, ...revealed])] },
  };
}

export function studyGame(game: HangmanGame, reader: HangmanGameReader, vocabulary: Vocabulary): Study {
  const { shown, blank, clues: all } = readBoards(game, reader, vocabulary);
  const last = shown.at(-1);
  // The last turn need not show the board, so its letter may be neither a hit nor a miss.
  const isLastUnshown = last && (last.turn.isOver || last.turn.ending) && !last.grew && !last.turn.isRepeat;
  const without = (letters: string[]): string[] => letters.filter((letter) => letter !== last?.turn.letter);
  const clues = isLastUnshown ? { ...all, guessed: without(all.guessed), hits: without(all.hits) } : all;

  const word = identify(clues, last, vocabulary);
  // If the secret word is itself "loser" or "winner", an ending that names it has not announced that outcome.
  const sound = soundOf(word ?? '');
  if (last && sound.saysLost && !last.turn.isRepeat && word?.includes(last.turn.letter))
    last.turn.saysLost = false;
  if (last && sound.saysWon && !word?.includes(last.turn.letter)) last.turn.saysWon = false;
  return {
    game,
    shown,
    openingLengths: reader.openingLengths(clues.boards.some((board) => !isBlank(board)) ? blank : undefined),
    blank,
    word,
    spelling: word && vocabulary.spelling(word),
    misnamed: last && clues.hits.length > 0 ? misnamedIn(last.turn, word, clues, vocabulary) : undefined,
  };
}

/** Another of the program's words, named in an ending that does not name the one that was played. */
function misnamedIn(
  turn: HangmanTurn,
  word: string | undefined,
  clues: Clues,
  vocabulary: Vocabulary,
): string | undefined {
  const isWrong = (name: string): boolean =>
    !(word && (word.includes(name) || name.includes(word))) && !isPlausible(name, clues);
  const names = turn.named.map((name) => ({ ...name, word: fold(name.word) }));
  const stated = names.find((name) => name.isStated && isWrong(name.word));
  if (stated) return stated.word;
  const named = names.find((name) => vocabulary.isOnlyListed(name.word) && isWrong(name.word));
  // A won game's board spells the word out too, so there only the sentence counts.
  const isWon =
    word !== undefined && [...word].every((letter) => [...clues.guessed, turn.letter].includes(letter));
  const isNamedRightly =
    word && (isWon ? names.some((name) => name.word === word) : spellsOut(turn.text, word));
  if (isNamedRightly) return undefined;
  const isStray = (other: string): boolean =>
    word !== undefined && vocabulary.isListedBeside(word, other) && isWrong(other);
  return named?.word ?? (isWon || turn.next === 'guess' ? undefined : turn.newWords.find(isStray));
}

function identify(clues: Clues, last: Shown | undefined, vocabulary: Vocabulary): string | undefined {
  const { boards, guessed, hits } = clues;
  const [board = BLANK] = boards;
  const fits = (word: string): boolean => boards.some((each) => fitsPattern(word, each, guessed));
  const names = last?.turn.named.map(({ word }) => fold(word)) ?? [];
  const own = vocabulary.ownFits(clues);
  // "Good night" does not choose between "night" and "light".
  const spoken = last?.turn.newWords.filter((word) => own.length <= 1 || vocabulary.isOnlyListed(word)) ?? [];
  const listedNames = [...names, ...spoken].filter((word) => vocabulary.isListed(word));

  if (!board.includes(BLANK) && (vocabulary.isListed(board) || listedNames.length === 0)) return board;
  const named = listedNames.find(fits) ?? (hits.length > 0 ? names.find(fits) : undefined);
  if (named) return named;

  const isTelling = (word: string): boolean => hits.length >= Math.min(2, new Set(word).size - 1);
  if (own.length === 1 && own[0] && isTelling(own[0])) return own[0];

  // No correct program could have shown this game, so look for the word that a faulty one held.
  const isListExhausted = own.length === 0 && vocabulary.faultyFits(clues).length === 0;
  const misplayed = [...listedNames, ...(isListExhausted ? names : [])].find(
    (word) => isPlausible(word, clues) && (own.length === 0 ? isTelling(word) : hits.length >= 3),
  );
  if (misplayed) return misplayed;
  const hasItsLength = (word: string): boolean => boards.some((each) => each.length === word.length);
  const unrevealed = hits.length === 0 && own.length === 0 ? listedNames.find(hasItsLength) : undefined;
  if (unrevealed) return unrevealed;
  if (!board.includes(BLANK)) return board;
  if (vocabulary.hasAnyFit(clues)) return undefined;
  const [faulty, another] = vocabulary.faultyFits(clues);
  if (!faulty || another) return undefined;
  const isLikely = hits.length >= Math.min(3, new Set(faulty).size - 1);
  return isLikely || (hits.length === 0 && boards.length === 1 && vocabulary.isBesideSeen(faulty))
    ? faulty
    : undefined;
}

function isPlausible(word: string, clues: Clues): boolean {
  const isRevealing = clues.boards.some((board) => !isBlank(board));
  return (
    (isRevealing && clues.boards.some((board) => agreesWithBoard(word, board))) || agreesWithHits(word, clues)
  );
}
