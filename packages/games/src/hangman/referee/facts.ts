import { BLANK } from '@gamemark/engine/hangman';
import { fail, type Verdict } from '@gamemark/referee';
import { evidenceUpTo } from '@gamemark/referee/judges';
import { finalTurn } from '@gamemark/referee/play';
import type { HangmanAssignment } from '../assignment/spec.ts';
import { isBlank } from '../reading/board-tracker.ts';
import type { HangmanTurn, Shown, Study } from './record.ts';

/** Whether the turn's letter is in the word, if the game shows that. */
export function isHit(study: Study, { turn, grew }: Shown): boolean | undefined {
  if (study.word) return turn.letter !== '' && study.word.includes(turn.letter);
  if (grew) return true;
  const board = study.shown.at(-1)?.board;
  if (board === undefined || isBlank(board)) return undefined;
  return board.includes(turn.letter) || (turn.isOver && !turn.saysLost ? undefined : false);
}

/**
 * Whether the turn was a hit: in truth, and as the program's own board has it. A program that fails to
 * reveal a letter, and so takes it for a miss, has one fault.
 */
export function viewsOf(study: Study, shown: Shown): boolean[] {
  const { turn, board, line, grew } = shown;
  const hit = isHit(study, shown);
  const isShown = board !== undefined && (line !== undefined || !turn.isOver || turn.saysLost);
  return hit === undefined ? [] : [hit, ...(isShown ? [grew] : [])];
}

/** Letter case is open, so a letter that the list has in the other case may need a guess in that case. */
export function isSpelledOddly({ spelling = '', shown }: Study, at: number): boolean {
  const letters = [...spelling.replace(/[' -]/g, '')];
  const isCapital = (text = ''): boolean => text !== text.toLowerCase();
  const isOdd = (letter?: string): boolean => isCapital(letter) !== isCapital(shown[0]?.turn.typed);
  const ignoresCase = shown.some(
    ({ turn, before, board }) =>
      !turn.isRepeat && letters.some((letter, index) => isOdd(letter) && before?.[index] !== board?.[index]),
  );
  return at < letters.length && isOdd(letters[at]) && !ignoresCase;
}

/** Whether every letter has been found after this turn; `undefined` when the game does not show it. */
export function isSolved(study: Study, index: number): boolean | undefined {
  const { word } = study;
  const { turn, board, line } = study.shown[index] as Shown;
  if (turn.kind === 'right-word' || (board && !board.includes(BLANK))) return true;
  // One guess cannot solve a word, as no word consists of a single letter repeated.
  if (index === 0) return false;
  if (word) {
    const guessed = study.shown.slice(0, index + 1).map((each) => each.turn.letter);
    if (![...word].every((letter) => guessed.includes(letter))) return false;
    // Every letter was guessed but not every one revealed: the reveal check reports that.
    const others = [...word].map((letter) => (letter === turn.letter ? BLANK : letter)).join('');
    const mayHaveMissed = turn.claim?.says === 'miss' || isSpelledOddly(study, word.indexOf(turn.letter));
    return line === undefined && !mayHaveMissed && (board === undefined || board === others)
      ? true
      : undefined;
  }
  if (board === undefined || isBlank(board)) return undefined;
  return line === undefined && turn.isOver && !turn.isRepeat && turn.claim?.says !== 'miss'
    ? undefined
    : false;
}

export function hasOnlyNewLetters({ game }: Study): boolean {
  return game.turns.every(({ kind, isRepeat }) => kind === 'letter' && !isRepeat);
}

/** Whether it was its launch's first game, and had only new letters. */
export function isPlain(study: Study): boolean {
  return study.game.replays === 0 && hasOnlyNewLetters(study);
}

/** A letter typed in a longer line or in the other case. What the program makes of it has a check of its own. */
export function isTypedOddly(turn?: HangmanTurn): boolean {
  return turn?.kind === 'line' || turn?.kind === 'other-case';
}

/** Whether every letter of the word was guessed. */
export function isPlayedOut({ word, game }: Study): boolean {
  const isGuessed = (letter: string): boolean =>
    game.turns.some((turn) => turn.kind === 'letter' && turn.letter === letter);
  return word !== undefined && [...word].every(isGuessed);
}

export function isWon(study: Study): boolean {
  const last = study.shown.length - 1;
  if (!finalTurn(study.game) || isTypedOddly(study.game.turns[last])) return false;
  return isSolved(study, last) ?? study.game.turns[last]?.saysWon === true;
}

/** A game that ended, unsolved, on something that the program did not take for a hit. */
export function isLost(study: Study): boolean {
  const last = study.shown.at(-1);
  if (!last || !finalTurn(study.game) || isWon(study) || isTypedOddly(last.turn)) return false;
  const { isRepeat, saysLost, claim } = last.turn;
  return !last.grew && (isHit(study, last) !== true || isRepeat || saysLost || claim?.says === 'miss');
}

/** Whether a program that counts hits as misses would have run out of them by now, which is a fault of counting. */
export function isOutOfMisses({ game: { turns } }: Study, { rules, open }: HangmanAssignment): boolean {
  if (!open.includes('missLimit')) return turns.length === rules.missLimit;
  return turns.length >= 5 && !turns.some(({ isRepeat }) => isRepeat);
}

export function lettersMissed({ shown }: Study): number {
  return shown.filter(({ turn, grew }) => turn.kind === 'letter' && !turn.isRepeat && !grew).length;
}

export function failAt(
  study: Study,
  shown: Shown,
  what: string,
  note: string,
  hint: string,
  on?: string,
): Verdict {
  const { game } = study;
  const word = study.spelling ?? study.word;
  const typed = game.turns.slice(0, game.turns.indexOf(shown.turn) + 1).map((turn) => turn.typed);
  const first = game.replays > 0 ? 'Finish one game and play again. ' : '';
  return fail(`Game ${game.number}. ${word ? `The word was "${word}". ` : ''}${what}`, {
    hint,
    evidence: {
      ...evidenceUpTo(game, { step: shown.turn, note, on }),
      reproduce: word && `${first}Set your word to "${word}" and guess ${typed.join(', ')}.`,
    },
  });
}
