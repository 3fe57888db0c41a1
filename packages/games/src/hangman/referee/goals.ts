import { BLANK } from '@gamemark/engine/hangman';
import { isBroken } from '@gamemark/referee/reading';
import { isHit, isLost, isPlain, isPlayedOut, isWon } from './facts.ts';
import { judgeFirstCharacter, judgeLetterCase, judgeLongerLine } from './input-judges.ts';
import type { HangmanPlayer, Scenario } from './player.ts';
import type { HangmanTurn, MoveKind, Study } from './record.ts';
import type { WordContext } from './word-judges.ts';

/** A situation that the judges need to see, and how to bring it about. */
export interface Goal {
  scenario: Scenario;
  /** Games to spend on it. */
  tries: number;
  isMet(study: Study): boolean;
  /** Pursued even when time is short. */
  isEssential?: boolean;
}

/** The particular goals come first, as their games meet most of the general ones on the way. */
export function goalsFor(context: WordContext, player: HangmanPlayer): Goal[] {
  const { assignment, lists, classList, drawsTwice } = context;
  const { rules, open } = assignment;
  const isSpent = (study: Study): boolean =>
    isLost(study) ||
    missesIn(study) > player.limit + 5 ||
    (has(study, isBroken) && missesIn(study) >= player.limit);
  const words = classList ?? lists.flat();
  const wordGuess = open.includes('wordGuess') ? undefined : rules.wordGuess;
  const goals: (Goal | false | undefined)[] = [
    { scenario: 'repeat-hit', tries: 2, isMet: (study) => has(study, ({ isRepeat }) => isRepeat) },
    // Where the rule is fixed, a loss shows whether the repeats cost anything.
    !open.includes('repeatedGuess') && {
      scenario: 'repeat-hit-and-lose',
      tries: 4,
      isMet: (study) => isSpent(study) && has(study, ({ isRepeat }) => isRepeat),
    },
    {
      scenario: 'lose',
      tries: 12,
      isEssential: true,
      isMet: (study) => isSpent(study) && isPlain(study) && study.word !== undefined,
    },
    {
      scenario: 'last-life',
      tries: 12,
      isMet: (study) => isPlayedOut(study) && missesIn(study) === player.limit - 1,
    },
    { scenario: 'win', tries: 40, isEssential: true, isMet: isComplete },
    (words.length === 0 || words.some(hasRepeats)) && {
      scenario: 'win',
      tries: 40,
      isEssential: true,
      isMet: (study) => isPlayedOut(study) && hasRepeats(study.word),
    },
    { scenario: 'win', tries: 10, isMet: (study) => savesForLast(study, -1) },
    { scenario: 'win', tries: 10, isMet: (study) => savesForLast(study, 0) },
    { scenario: 'lose', tries: 6, isMet: (study) => isSpent(study) && hasHitBetweenMisses(study) },
    // A program that breaks in a long game may still get through the shortest loss.
    { scenario: 'lose-early', tries: 2, isMet: (study) => isSpent(study) && !has(study, isBroken) },
    // Only a loss without hits tells a wrong limit from hits that cost, or that set the count back.
    !open.includes('missLimit') && {
      scenario: 'lose-early',
      tries: 8,
      isMet: (study) =>
        isSpent(study) &&
        isPlain(study) &&
        (missesIn(study) === rules.missLimit || !study.shown.some(({ grew }) => grew)),
    },
    // An ending that draws a word of its own names the right one now and then.
    drawsTwice && { scenario: 'lose', tries: 8, isMet: ({ misnamed }) => misnamed !== undefined },
    // Without a hit, a new game that starts unasked looks just like the old one going on.
    open.includes('missLimit') && {
      scenario: 'lose-early',
      tries: 1,
      isMet: (study) => has(study, ({ isOver, next }) => isOver && next === 'guess'),
    },
    {
      scenario: 'repeat-miss',
      tries: open.includes('repeatedGuess') ? 1 : 12,
      isEssential: !open.includes('repeatedGuess'),
      isMet: (study) => study.shown.some((shown) => shown.turn.isRepeat && isHit(study, shown) === false),
    },
    !open.includes('nonLetter') && moveGoal('non-letter'),
    wordGuess && wordGuess !== 'not-allowed' && moveGoal('right-word'),
    wordGuess && wordGuess !== 'not-allowed' && moveGoal('wrong-word'),
    wordGuess === 'not-allowed' &&
      inputGoal('line', (studies) =>
        (rules.longerLine === 'refused' ? judgeLongerLine : judgeFirstCharacter)(studies, player.limit),
      ),
    rules.ignoresCase && inputGoal('other-case', judgeLetterCase),
  ];
  return goals.filter((goal) => !!goal);
}

/** Whether the word once lacked nothing but the letter at this end. */
export function savesForLast({ shown, word = '' }: Study, end: 0 | -1): boolean {
  const lacking = end === 0 ? BLANK + word.slice(1) : word.slice(0, -1) + BLANK;
  return shown.some(({ board }) => board === lacking);
}

function moveGoal(move: MoveKind & Scenario): Goal {
  return {
    scenario: move,
    tries: 40,
    isEssential: true,
    isMet: (study) => has(study, ({ kind }) => kind === move),
  };
}

function inputGoal(scenario: Scenario, judge: typeof judgeLetterCase): Goal {
  return { scenario, tries: 8, isEssential: true, isMet: (study) => judge([study])?.status === 'pass' };
}

function has({ game }: Study, test: (turn: HangmanTurn) => boolean): boolean {
  return game.turns.some(test);
}

function missesIn(study: Study): number {
  return study.shown.filter((shown) => isHit(study, shown) === false).length;
}

function isComplete(study: Study): boolean {
  const last = study.shown.at(-1);
  return isWon(study) || (last?.turn.kind === 'letter' && last.board?.includes(BLANK) === false);
}

function hasRepeats(word = ''): boolean {
  return new Set(word).size < word.length;
}

function hasHitBetweenMisses({ shown }: Study): boolean {
  return /miss.*hit.*miss/.test(shown.map(({ grew }) => (grew ? 'hit' : 'miss')).join());
}
