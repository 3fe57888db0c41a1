import { TALLY_SLOTS, TYPED_WORD } from '@gamemark/engine';
import type { Assignment, HangmanAssignment, MastermindAssignment } from './assignment.ts';

export type Group = 'build' | 'logic' | 'wording' | 'structure' | 'hand-in';

export interface RubricItem {
  id: string;
  group: Group;
  title: string;
  points: number;
  /** Students learn its result, and nothing else about it. */
  hidden?: boolean;
}

/** Checks that exist only where a file gives them points. */
export const OPTIONAL_CHECKS = ['welcome', 'figure', 'hides-secret'] as const;

type GameAssignment = MastermindAssignment | HangmanAssignment;
type Titles = Record<string, string | false | null>;

/** Every automatic check of an assignment, in the order in which a student should fix them. */
export function rubricOf(assignment: Assignment): RubricItem[] {
  return allChecksOf(assignment).filter(({ id }) => !assignment.remove?.includes(id));
}

/** With the checks that the assignment removes. */
export function allChecksOf(assignment: Assignment): RubricItem[] {
  const items = (group: Group, titles: Titles): RubricItem[] =>
    Object.entries(titles).flatMap(([id, title]) =>
      title ? [{ id, group, title, points: assignment.points[id] ?? 0 }] : [],
    );
  const titled = (group: Group, entries: Record<string, { title: string }>): RubricItem[] =>
    Object.entries(entries).flatMap(([id, { title }]) => items(group, { [id]: title }));
  const behaviour =
    assignment.game === 'dialogues'
      ? assignment.dialogues.flatMap(({ id, title, hidden }) =>
          items('logic', { [id]: title }).map((item) => ({ ...item, hidden })),
        )
      : [
          ...items('logic', { runs: 'The program plays without crashing or hanging' }),
          ...items(
            'logic',
            assignment.game === 'hangman' ? hangmanLogic(assignment) : mastermindLogic(assignment),
          ),
          ...items('logic', sharedLogic(assignment)),
          ...wordingItems(assignment),
        ];
  return [
    ...items('build', { build: 'The program builds' }),
    ...behaviour,
    ...titled('structure', assignment.java.requirements),
    ...titled('hand-in', assignment.files),
  ];
}

export function wordingId(line: string): string {
  return `wording-${line}`;
}

function replayTitle({ replay }: GameAssignment): string | null {
  return (
    replay && (replay.automatic ? 'A new game starts after each one' : 'The player can play again, or stop')
  );
}

function ifGivenPoints({ points }: Assignment, id: (typeof OPTIONAL_CHECKS)[number], title: string): Titles {
  return { [id]: points[id] !== undefined && title };
}

function sharedLogic(assignment: GameAssignment): Titles {
  const { goodbye } = assignment.lines;
  const hasTally = goodbye?.stated && TALLY_SLOTS.some((slot) => goodbye.text.includes(`{${slot}}`));
  return {
    tally: hasTally === true && 'The games are tallied correctly',
    ...ifGivenPoints(assignment, 'hides-secret', 'The secret is not printed during the game'),
  };
}

function mastermindLogic(assignment: MastermindAssignment): Titles {
  const { rules, lines } = assignment;
  const numbersGuesses = [lines.turn, lines.feedback, lines.next].some(
    (line) => line?.stated && line.text.includes('{turn}'),
  );
  return {
    'perfect-count': 'Perfect pegs are counted correctly',
    'good-count': 'Good pegs are counted correctly',
    win: 'The game is won exactly when the guess is the secret',
    'guess-number': numbersGuesses && 'Guesses are numbered from 1 in each game',
    'guess-limit': rules.guessLimit
      ? `The game is lost after ${rules.guessLimit} guesses`
      : 'There is no guess limit',
    replay: replayTitle(assignment),
    'random-secret': 'Each game has a new random secret',
  };
}

function hangmanLogic(assignment: HangmanAssignment): Titles {
  const { rules, open, wordList, questions } = assignment;
  const isDrawn = rules.word !== 'fixed' && !questions.some(({ answer }) => answer === TYPED_WORD);
  const takesLetters = !open.includes('wordGuess') && rules.wordGuess === 'not-allowed';
  const limit = open.includes('missLimit') ? 'the last one' : `miss ${rules.missLimit}`;
  return {
    blanks: 'The word starts as one blank for each letter',
    reveal: 'A right guess reveals its letter wherever it occurs',
    'hit-or-miss': 'Each guess is rightly called a hit or a miss',
    'miss-count': `Misses are counted, and ${limit} ends the game`,
    win: 'The game is won when the word is complete',
    lose: 'A lost game ends as a loss',
    'non-letter':
      !open.includes('nonLetter') &&
      `A character that is no letter ${rules.nonLetter === 'refused' ? 'costs nothing' : 'is a miss'}`,
    'repeated-guess':
      !open.includes('repeatedGuess') &&
      `A repeated wrong letter costs ${rules.repeatedGuess === 'refused' ? 'nothing' : 'again'}`,
    'first-character':
      takesLetters && rules.longerLine !== 'refused' && 'The guess is the first character of the line',
    'longer-line': takesLetters && rules.longerLine === 'refused' && 'A line of several letters is refused',
    'letter-case': rules.ignoresCase === true && 'A capital counts as its small letter',
    'used-letters': rules.usedLetters !== undefined && 'The used letters are listed correctly',
    'word-guess':
      !open.includes('wordGuess') && rules.wordGuess !== 'not-allowed' && 'The whole word can be guessed',
    ...ifGivenPoints(assignment, 'welcome', 'The player is welcomed'),
    ...(rules.figure !== 'none' &&
      ifGivenPoints(assignment, 'figure', 'The stick figure changes as the misses add up')),
    replay: replayTitle(assignment),
    'random-word': isDrawn && `The word is drawn at random${wordList ? ' from the whole list' : ''}`,
    'word-list':
      isDrawn && wordList && `The list has ${wordList.count} words of ${wordList.length} letters or more`,
  };
}

function wordingItems({ lines, points }: GameAssignment): RubricItem[] {
  const stated = Object.entries(lines).filter(([, line]) => line.stated);
  const sharing = stated.map(([line]) => wordingId(line)).filter((id) => points[id] === undefined);
  return stated.map(([line, { text }]) => {
    const id = wordingId(line);
    return {
      id,
      group: 'wording',
      title: `Says "${text.trim().replaceAll('\n', ' ')}"`,
      points: points[id] ?? shareOf(points.wording ?? 0, sharing.length, sharing.indexOf(id)),
    };
  });
}

/** Whole points where there are enough to go round, else hundredths; the shares add up exactly. */
function shareOf(total: number, shares: number, index: number): number {
  const unitsPerPoint = Number.isInteger(total) && total >= shares ? 1 : 100;
  const units = Math.round(total * unitsPerPoint);
  return (Math.floor(units / shares) + (index < units % shares ? 1 : 0)) / unitsPerPoint;
}
