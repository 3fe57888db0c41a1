import { type Game, promptsOf } from '../common/game.ts';
import { hangmanChecks } from './assignment/checks.ts';
import { JAVA_BEHAVIOURS } from './assignment/java-behaviours.ts';
import { reference } from './assignment/reference-game.ts';
import type { HangmanAssignment } from './assignment/spec.ts';

export const hangman: Game<HangmanAssignment> = {
  checks: hangmanChecks,
  programHints: (assignment) => ({
    prompts: promptsOf(assignment, ['prompt', 'again']),
    entryHints: ['Hangman', 'HangmanWord'],
  }),
  reference,
  javaBehaviours: JAVA_BEHAVIOURS,
  loadSettings: async () => (await import('./assignment/settings.ts')).settings,
  loadReferee: () => import('./referee/referee.ts'),
  loadSample: async () => (await import('./sample.ts')).comparison,
  loadClassTests: () => import('./java/behaviours.ts'),
};
