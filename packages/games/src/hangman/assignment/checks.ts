import { TYPED_WORD } from '@gamemark/engine';
import { type Check, EXTRA, OF_DRAWS, playChecks, replayCheck, rubricWith } from '@gamemark/referee';
import type { HangmanAssignment } from './spec.ts';

export function hangmanChecks(assignment: HangmanAssignment): Check[] {
  const { rules, open, wordList, questions } = assignment;
  const isDrawn = rules.word !== 'fixed' && !questions.some(({ answer }) => answer === TYPED_WORD);
  const wordGuess = open.includes('wordGuess') ? undefined : rules.wordGuess;
  const takesLetters = wordGuess === 'not-allowed';
  const refusesLines = rules.longerLine === 'refused';
  const limit = open.includes('missLimit') ? 'the last one' : `miss ${rules.missLimit}`;
  return playChecks(assignment, {
    blanks: { title: 'The word starts as one blank for each letter', isCore: true },
    reveal: { title: 'A right guess reveals its letter wherever it occurs', usualPoints: 15, isCore: true },
    'hit-or-miss': { title: 'Each guess is rightly called a hit or a miss' },
    'miss-count': { title: `Misses are counted, and ${limit} ends the game`, usualPoints: 12 },
    win: { title: 'The game is won when the word is complete', usualPoints: 8 },
    lose: { title: 'A lost game ends as a loss' },
    'non-letter': !open.includes('nonLetter') && {
      title: `A character that is no letter ${rules.nonLetter === 'refused' ? 'costs nothing' : 'is a miss'}`,
    },
    'repeated-guess': !open.includes('repeatedGuess') && {
      title: `A repeated wrong letter costs ${rules.repeatedGuess === 'refused' ? 'nothing' : 'again'}`,
    },
    'first-character': takesLetters &&
      !refusesLines && { title: 'The guess is the first character of the line', usualPoints: 2 },
    'longer-line': takesLetters && refusesLines && { title: 'A line of several letters is refused' },
    'letter-case': !!rules.ignoresCase && { title: 'A capital counts as its small letter' },
    'used-letters': !!rules.usedLetters && {
      title: 'The used letters are listed correctly',
      blocks: 'nothing',
    },
    'word-guess': !!wordGuess && !takesLetters && { title: 'The whole word can be guessed' },
    welcome: { title: 'The player is welcomed', ...EXTRA },
    figure: rules.figure !== 'none' && {
      title: 'The stick figure changes as the misses add up',
      ...EXTRA,
      isAdvice: true,
    },
    replay: replayCheck(assignment),
    'random-word': isDrawn && {
      title: `The word is drawn at random${wordList ? ' from the whole list' : ''}`,
      ...OF_DRAWS,
    },
    'word-list': isDrawn &&
      wordList && {
        title: `The list has ${wordList.count} words of ${wordList.length} letters or more`,
        ...OF_DRAWS,
      },
  });
}

export function hasCheck(assignment: HangmanAssignment, id: string): boolean {
  return rubricWith(assignment, hangmanChecks(assignment)).some((check) => check.id === id);
}
