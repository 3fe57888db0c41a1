import { type Game, promptsOf } from '../common/game.ts';
import { mastermindChecks } from './assignment/checks.ts';
import { JAVA_BEHAVIOURS } from './assignment/java-behaviours.ts';
import { reference } from './assignment/reference-game.ts';
import type { MastermindAssignment } from './assignment/spec.ts';

export const mastermind: Game<MastermindAssignment> = {
  checks: mastermindChecks,
  programHints: (assignment) => ({
    prompts: promptsOf(assignment, ['intro', 'next', 'peg', 'again']),
    entryHints: ['MastermindGame', 'mastermind'],
  }),
  reference,
  javaBehaviours: JAVA_BEHAVIOURS,
  loadSettings: async () => (await import('./assignment/settings.ts')).settings,
  loadReferee: () => import('./referee/referee.ts'),
  loadSample: async () => (await import('./sample.ts')).comparison,
  loadClassTests: () => import('./java/behaviours.ts'),
};
