import { type Check, OF_DRAWS, playChecks, replayCheck } from '@gamemark/referee';
import type { MastermindAssignment } from './spec.ts';

export function mastermindChecks(assignment: MastermindAssignment): Check[] {
  const { rules, lines } = assignment;
  const numbersGuesses = [lines.turn, lines.feedback, lines.next].some(
    (line) => line?.stated && line.text.includes('{turn}'),
  );
  return playChecks(assignment, {
    'perfect-count': { title: 'Perfect pegs are counted correctly', usualPoints: 12, isCore: true },
    'good-count': { title: 'Good pegs are counted correctly', usualPoints: 15, isCore: true },
    win: { title: 'The game is won exactly when the guess is the secret', usualPoints: 8 },
    'guess-number': numbersGuesses && {
      title: 'Guesses are numbered from 1 in each game',
      blocks: 'later-games',
    },
    'guess-limit': {
      title: rules.guessLimit
        ? `The game is lost after ${rules.guessLimit} guesses`
        : 'There is no guess limit',
      needsLaterGames: true,
    },
    replay: replayCheck(assignment),
    'random-secret': { title: 'Each game has a new random secret', ...OF_DRAWS },
  });
}
