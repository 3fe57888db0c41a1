import { BLANK, patternOf } from '@gamemark/engine/hangman';
import { fail, pass, type Verdict } from '@gamemark/referee';
import { evidenceUpTo, type Unseen } from '@gamemark/referee/judges';
import { finalTurn } from '@gamemark/referee/play';
import { isBroken, maskNumbers, type Step } from '@gamemark/referee/reading';
import { isBlank } from '../reading/board-tracker.ts';
import { failAt, isHit, isSpelledOddly } from './facts.ts';
import type { Shown, Study } from './record.ts';

const GAMES_WITHOUT_BOARD = 4;
/** Such as the guess printed back, but not a letter beside blanks or other lone letters. */
const LONE_LETTER = /(?<=^|\p{L}{2}\W{1,3})\p{L}(?=\W{1,3}\p{L}{2}|[.!'"]*$)/gmu;

export function judgeBlanks(studies: readonly Study[]): Verdict | Unseen {
  let seen = 0;
  for (const study of studies) {
    const { game, word, openingLengths, shown } = study;
    const board = shown.at(-1)?.board;
    const length = word?.length ?? (board && !isBlank(board) ? board.length : undefined);
    if (length === undefined) continue;
    if (openingLengths.includes(length)) seen++;
    // Whether a space or a hyphen gets a blank is open.
    if (openingLengths.includes(length) || /[' -]/.test(study.spelling ?? '')) continue;
    const step = game.opening.at(-1) as Step;
    return fail(
      `Game ${game.number}. ${word ? `The word was "${word}"` : `The word had ${length} letters`}, but the game did not start with ${length} blanks.`,
      {
        hint:
          openingLengths.length > 0
            ? 'The blanks are not made from the length of the word that was drawn, or their loop is off by one.'
            : 'The blanks are not printed before the first guess.',
        evidence: evidenceUpTo(game, { step, note: `should show ${length} blanks`, on: study.blank }),
      },
    );
  }
  return seen > 0 ? pass(`Right in all ${seen} games.`) : undefined;
}

export function judgeReveal(studies: readonly Study[]): Verdict | Unseen {
  let reveals = 0;
  for (const study of studies) {
    for (const [index, shown] of study.shown.entries()) {
      const fault = revealFault(study, shown, index);
      if (fault) return fault;
      if (shown.grew) reveals++;
    }
  }
  if (reveals > 0) return pass(`Right for all ${reveals} hits.`);
  for (const study of studies) {
    const claimed = study.shown.find((shown) => shown.turn.claim?.says === 'hit' && isHit(study, shown));
    if (!claimed) continue;
    const hint = 'The board is not updated after a hit, or is not printed again.';
    const what = `"${claimed.turn.typed}" was a hit, but no board showed it.`;
    return failAt(study, claimed, what, 'should show it', hint);
  }
  return neverShown(studies);
}

/**
 * A board that we cannot read would still make the replies to hits differ from word to word. So if all
 * replies come from one small set, none of them has a board.
 */
function neverShown(studies: readonly Study[]): Verdict | Unseen {
  const ended = studies.filter(({ game }) => finalTurn(game));
  const shortest = Math.min(...ended.map(({ shown }) => shown.length));
  const replies = ended.flatMap(({ game }) => game.turns.slice(0, -1));
  const shapes = new Set(replies.map(({ text }) => maskNumbers(text).replace(LONE_LETTER, '')));
  // Games without a hit would all be equally long.
  const study = ended.find(
    ({ game }) => new Set(game.turns.map(({ letter }) => letter)).size >= shortest + 2,
  );
  if (!study || ended.length < GAMES_WITHOUT_BOARD || shapes.size > shortest + 3) return undefined;
  const hint = 'The board is not printed after each guess. It may be outside the loop.';
  const what = 'Several guesses were hits, but no board showed them.';
  return failAt(study, study.shown.at(-2) as Shown, what, 'should show the word so far', hint);
}

function revealFault(study: Study, shown: Shown, index: number): Verdict | undefined {
  const { turn, board, before, line } = shown;
  if (board === undefined || before === undefined || isBroken(turn)) return undefined;
  const turns = study.shown.slice(0, index + 1).map((each) => each.turn);
  const guessed = turns.map(({ letter }) => letter);
  const word = study.word?.length === board.length ? study.word : undefined;
  const failure = (what: string, hint: string): Verdict => {
    const note = word
      ? `should be ${patternOf(word, guessed).replaceAll(BLANK, study.blank)}`
      : 'wrong board';
    return failAt(study, shown, what, note, hint, line);
  };
  const cells = [...board];
  if (turn.kind !== 'letter') return undefined;
  if (cells.some((cell, at) => before[at] !== BLANK && cell !== before[at]))
    return failure('A letter that had been revealed was lost.', 'The board is made afresh on each guess.');
  if (cells.some((cell, at) => cell !== BLANK && (!guessed.includes(cell) || (word && word[at] !== cell)))) {
    const hint = 'The letter is stored at the wrong index.';
    return failure('The board shows a letter where it does not belong.', hint);
  }
  // The last turn need not print the board.
  if (line === undefined && (turn.isOver || turn.saysWon || turn.saysLost)) return undefined;
  if (!word) {
    const isLate = cells.some(
      (cell, at) => cell !== before[at] && cell !== turn.letter && !isTriedInBothCases(cell),
    );
    return isLate ? failure('A letter appeared only on a later turn.', PRINTED_EARLY) : undefined;
  }
  const hidden = cells.findIndex(
    (cell, at) =>
      cell === BLANK &&
      word[at] === turn.letter &&
      (!isSpelledOddly(study, at) || isTriedInBothCases(turn.letter)),
  );
  if (hidden < 0) return undefined;
  const hint = causeOfHiding(study, shown, index, hidden);
  return failure(`"${turn.typed}" was not revealed in every place.`, hint);

  function isTriedInBothCases(letter: string): boolean {
    return [letter, letter.toUpperCase()].every((typed) => turns.some((each) => each.typed === typed));
  }
}

const PRINTED_EARLY = 'The board is printed before it is updated, or not after every hit.';

function causeOfHiding(study: Study, { turn, board = '' }: Shown, index: number, hidden: number): string {
  if (isSpelledOddly(study, hidden))
    return 'The word has a capital letter that no guess matches. Compare in one case.';
  const later = study.shown[index + 1];
  if (later?.board?.[hidden] === turn.letter && later.turn.letter !== turn.letter) return PRINTED_EARLY;
  if (board.includes(turn.letter) && hidden > 0 && hidden < board.length - 1)
    return 'Only one occurrence is revealed: the loop stops at a match, or indexOf is used.';
  if (hidden === 0 || hidden === board.length - 1) {
    const end = `the loop over the word leaves out its ${hidden === 0 ? 'first' : 'last'} letter`;
    return board.includes(turn.letter)
      ? `Only one occurrence is revealed, or ${end}.`
      : `It seems that ${end}.`;
  }
  return 'The board is not updated after a hit, or is not printed again.';
}
