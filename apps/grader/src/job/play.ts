import { readFileSync } from 'node:fs';
import { productPath } from '@gamemark/assignments';
import { seededRandom } from '@gamemark/engine';
import type { Program } from '../converse/conversation.ts';
import { judgeDialogues } from '../dialogues/judge-dialogues.ts';
import type { ClassEvidence } from '../judge/class-evidence.ts';
import { refereeHangman } from '../referee/hangman/referee.ts';
import { findWords } from '../referee/hangman/word-sources.ts';
import { refereeMastermind } from '../referee/mastermind/referee.ts';
import type { Ruling } from '../referee/ruling.ts';
import type { Job } from './job.ts';

/** Hands the program to the referee of the assignment's game. */
export async function play(
  { assignment, files, seed }: Job,
  program: Program,
  classes?: Promise<ClassEvidence>,
): Promise<Ruling> {
  const random = seededRandom(seed);
  switch (assignment.game) {
    case 'mastermind':
      return refereeMastermind(program, assignment, random, classes);
    case 'hangman': {
      const loadDictionary = (): readonly string[] => assignment.words ?? classroomWords();
      return refereeHangman(
        program,
        assignment,
        random,
        { sources: findWords(files, assignment.encoding), loadDictionary },
        classes,
      );
    }
    case 'dialogues':
      return judgeDialogues(assignment, program);
  }
}

function classroomWords(): string[] {
  return readFileSync(productPath('fixtures', 'words', 'benchmark.txt'), 'utf8').split('\n');
}
