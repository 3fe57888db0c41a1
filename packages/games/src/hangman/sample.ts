import { type HangmanRules, isAllowedWord, patternOf } from '@gamemark/engine/hangman';
import { judgeRuns, type Remark } from '@gamemark/referee/judges';
import { openingText } from '@gamemark/referee/play';
import { comparingByRules, type SampleReader, wordingSlips } from '@gamemark/referee/sample';
import type { SubmissionFile } from '@gamemark/runner/files';
import type { HangmanAssignment } from './assignment/spec.ts';
import { HangmanGameReader, HangmanParser } from './reading/parser.ts';
import { hangmanOccasions } from './referee/occasions.ts';
import { judgePlay } from './referee/play-judges.ts';
import type { HangmanTurn, MoveKind, Study } from './referee/record.ts';
import { studyGame } from './referee/study.ts';
import { Vocabulary } from './referee/vocabulary.ts';
import { findWords } from './referee/word-sources.ts';

export const comparison = comparingByRules(sampleReader);

function sampleReader(
  assignment: HangmanAssignment,
  files: readonly SubmissionFile[],
  secret: string | null,
): SampleReader<HangmanTurn> {
  const parser = new HangmanParser(assignment);
  const vocabulary = new Vocabulary(findWords(files, assignment.encoding), () => []);
  // A program need not survive a guess whose handling the handout leaves open.
  const isExcused = ({ kind, typed }: HangmanTurn): boolean =>
    typed === '' || (kind === 'non-letter' && assignment.open.includes('nonLetter'));
  return {
    parser,
    linesPerMove: 1,
    guessPrompt: assignment.lines.prompt,
    follow(game) {
      const reader = new HangmanGameReader(parser, openingText(game));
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
            remarks: [
              ...known,
              ...wordingSlips(
                parser.lines,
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

function againstSecret({ shown }: Study, secret: string): Remark[] {
  return shown.flatMap(({ turn, board, line }, index) => {
    const right = patternOf(
      secret,
      shown.slice(0, index + 1).map((each) => each.turn.letter),
    );
    const isWrong = line !== undefined && turn.kind === 'letter' && board !== right;
    return isWrong ? [{ step: turn, on: line, note: `the word "${secret}" gives ${right}` }] : [];
  });
}
