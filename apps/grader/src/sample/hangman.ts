import type { HangmanAssignment } from '@gamemark/assignments';
import { type HangmanRules, isAllowedWord, patternOf } from '@gamemark/engine';
import { HangmanDialect, HangmanGameReader } from '../dialect/hangman/dialect.ts';
import { judgeRuns } from '../referee/common-judges.ts';
import { openingText } from '../referee/game.ts';
import { hangmanOccasions } from '../referee/hangman/occasions.ts';
import { judgePlay } from '../referee/hangman/play-judges.ts';
import type { HangmanTurn, MoveKind, Study } from '../referee/hangman/record.ts';
import { studyGame } from '../referee/hangman/study.ts';
import { Vocabulary } from '../referee/hangman/vocabulary.ts';
import type { WordSources } from '../referee/hangman/word-sources.ts';
import type { Finding, Follower } from './follower.ts';
import { wordingSlips } from './wording.ts';

/** `secret` is the first game's word, where it is known. */
export function hangmanFollower(
  assignment: HangmanAssignment,
  sources: WordSources,
  secret: string | null,
): Follower<HangmanTurn> {
  const dialect = new HangmanDialect(assignment);
  const vocabulary = new Vocabulary(sources, () => []);
  // A program need not survive a guess whose handling the handout leaves open.
  const isExcused = ({ kind, typed }: HangmanTurn): boolean =>
    typed === '' || (kind === 'non-letter' && assignment.open.includes('nonLetter'));
  return {
    dialect,
    linesPerMove: 1,
    endsGame: (text) => dialect.lines.has('win', text) || dialect.lines.has('lose', text),
    follow(game) {
      const reader = new HangmanGameReader(dialect, openingText(game));
      return {
        read(step, [typed = '']) {
          const kind = kindOf(typed, assignment.rules);
          const letter = kind === 'letter' || kind === 'line' ? (typed.trim()[0] ?? '').toLowerCase() : '';
          const seen = reader.read(step, letter);
          const isRepeat = letter !== '' && game.turns.some((turn) => turn.letter === letter);
          const isRightWord = kind === 'wrong-word' && seen.saysWon;
          return { ...step, ...seen, typed, kind: isRightWord ? 'right-word' : kind, letter, isRepeat };
        },
        judge() {
          const study = studyGame(game, reader, vocabulary);
          const known =
            secret !== null && game.number === 1 ? againstSecret(study, secret.toLowerCase()) : [];
          return {
            verdicts: [judgeRuns([game], isExcused), ...Object.values(judgePlay([study], assignment))],
            findings: [
              ...known,
              ...wordingSlips(
                dialect.lines,
                hangmanOccasions([study], assignment, (_, turn) => turn.objects),
              ),
            ],
          };
        },
      };
    },
  };
}

function kindOf(typed: string, rules: HangmanRules): MoveKind {
  const guess = typed.trim().toLowerCase();
  if (!isAllowedWord(rules, guess)) return 'non-letter';
  if ([...guess].length === 1) return 'letter';
  return rules.wordGuess === 'not-allowed' ? 'line' : 'wrong-word';
}

function againstSecret({ shown }: Study, secret: string): Finding[] {
  return shown.flatMap(({ turn, board, line }, index) => {
    const right = patternOf(
      secret,
      shown.slice(0, index + 1).map((each) => each.turn.letter),
    );
    const isWrong = line !== undefined && turn.kind === 'letter' && board !== right;
    return isWrong ? [{ step: turn, on: line, note: `the word "${secret}" gives ${right}` }] : [];
  });
}
