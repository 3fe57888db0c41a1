import { type Code, countPerfect, countShared, type Score, scoreGuess } from '@gamemark/engine/mastermind';

/** `previous` is the program's answer to the guess before, for faults that carry over. */
type StatefulScorer = (secret: Code, guess: Code, previous: Score) => Score;

export interface FaultyScorer {
  blames: 'perfect-count' | 'good-count';
  cause: string;
  score: StatefulScorer;
}

export interface ScoredGuess {
  secret: Code;
  guess: Code;
  score: Score;
  previous?: Score;
}

export const NO_SCORE: Score = { perfect: 0, good: 0 };

/** The known fault that gives every one of these answers, if one does. */
export function explainScores(answers: readonly ScoredGuess[]): FaultyScorer | undefined {
  return FAULTY_SCORERS.find((scorer) => answers.every((answer) => gives(scorer, answer.secret, answer)));
}

export function gives(
  scorer: FaultyScorer,
  secret: Code,
  { guess, score, previous = NO_SCORE }: Omit<ScoredGuess, 'secret'>,
): boolean {
  const { perfect, good } = scorer.score(secret, guess, previous);
  return perfect === score.perfect && good === score.good;
}

const unmatched = (code: Code, other: Code): Code => code.filter((color, hole) => color !== other[hole]);
const countIn = (pegs: Code, pool: Code): number => pegs.filter((color) => pool.includes(color)).length;
const countEach = (pegs: Code, pool: Code): number =>
  pegs.reduce((sum, color) => sum + pool.filter((other) => other === color).length, 0);

function wrongGood(
  cause: string,
  good: (secret: Code, guess: Code, previous: Score) => number,
): FaultyScorer {
  return {
    blames: 'good-count',
    cause,
    score: (secret, guess, previous) => ({
      perfect: countPerfect(secret, guess),
      good: good(secret, guess, previous),
    }),
  };
}

/** The good count may be right, or be what is left of the right total. */
function wrongPerfect(
  cause: string,
  count: (secret: Code, guess: Code, previous: Score) => number,
): FaultyScorer[] {
  const withGood = (good: (secret: Code, guess: Code, perfect: number) => number): FaultyScorer => ({
    blames: 'perfect-count',
    cause,
    score(secret, guess, previous) {
      const perfect = count(secret, guess, previous);
      return { perfect, good: good(secret, guess, perfect) };
    },
  });
  return [
    withGood((secret, guess) => scoreGuess(secret, guess).good),
    withGood((secret, guess, perfect) => countShared(secret, guess) - perfect),
  ];
}

function skippedHole(which: string, rest: (code: Code) => Code): FaultyScorer[] {
  const cause = `The loop that compares the holes leaves out the ${which} one.`;
  return [
    ...wrongPerfect(cause, (secret, guess) => countPerfect(rest(secret), rest(guess))),
    { blames: 'perfect-count', cause, score: (secret, guess) => scoreGuess(rest(secret), rest(guess)) },
    wrongGood(cause, (secret, guess) => scoreGuess(rest(secret), rest(guess)).good),
  ];
}

const NOT_RESET = 'A count is not set back to 0 before each guess.';
const ONE_GUESS_PEG = 'One peg of the guess is matched against several pegs of the secret.';
const ONE_SECRET_PEG = 'One peg of the secret is matched against several pegs of the guess.';

export const FAULTY_SCORERS: readonly FaultyScorer[] = [
  wrongGood(
    'Every pair of holes with the same colour is counted, so a peg counts more than once.',
    (secret, guess) => countEach(guess, secret) - countPerfect(secret, guess),
  ),
  wrongGood(
    'Every pair of holes with the same colour is counted, so a peg counts more than once.',
    (secret, guess) => countEach(unmatched(guess, secret), unmatched(secret, guess)),
  ),
  wrongGood(
    'A peg of the guess counts whenever its colour is anywhere in the secret, even when that peg is used up.',
    (secret, guess) => countIn(unmatched(guess, secret), secret),
  ),
  wrongGood(ONE_GUESS_PEG, (secret, guess) => countIn(unmatched(secret, guess), guess)),
  wrongGood(ONE_GUESS_PEG, (secret, guess) => countIn(unmatched(secret, guess), unmatched(guess, secret))),
  wrongGood(ONE_SECRET_PEG, (secret, guess) => countIn(unmatched(guess, secret), unmatched(secret, guess))),
  wrongGood('Perfect pegs are struck from the secret but not from the guess.', (secret, guess) =>
    countShared(unmatched(secret, guess), guess),
  ),
  wrongGood('Perfect pegs are struck from the guess but not from the secret.', (secret, guess) =>
    countShared(secret, unmatched(guess, secret)),
  ),
  wrongGood('Each colour is counted at most once, however many pegs have it.', (secret, guess) =>
    countIn([...new Set(unmatched(guess, secret))], unmatched(secret, guess)),
  ),
  wrongGood('Each colour is counted at most once, however many pegs have it.', (secret, guess) =>
    Math.max(0, countIn([...new Set(guess)], secret) - countPerfect(secret, guess)),
  ),
  wrongGood('The perfect pegs are counted as good too. Subtract them.', countShared),
  wrongGood('The good count never changes from 0.', () => 0),
  wrongGood(NOT_RESET, (secret, guess, previous) => previous.good + scoreGuess(secret, guess).good),
  ...Array.from({ length: 10 }, (_, skipped) =>
    wrongGood('The loop over the colours leaves one of them out.', (secret, guess) => {
      const pegs = unmatched(guess, secret).filter((color) => color !== skipped);
      return countShared(unmatched(secret, guess), pegs);
    }),
  ),
  ...skippedHole('last', (code) => code.slice(0, -1)),
  ...skippedHole('first', (code) => code.slice(1)),
  {
    blames: 'perfect-count',
    cause: 'The perfect and the good count have changed places.',
    score(secret, guess) {
      const { perfect, good } = scoreGuess(secret, guess);
      return { perfect: good, good: perfect };
    },
  },
  ...wrongPerfect(NOT_RESET, (secret, guess, previous) => previous.perfect + countPerfect(secret, guess)),
  {
    blames: 'perfect-count',
    cause: NOT_RESET,
    score(secret, guess, previous) {
      const { perfect, good } = scoreGuess(secret, guess);
      return { perfect: previous.perfect + perfect, good: previous.good + good };
    },
  },
  ...wrongPerfect(
    'A colour is looked up with index or indexOf, which finds only its first hole in the secret.',
    (secret, guess) => guess.filter((color, hole) => secret.indexOf(color) === hole).length,
  ),
  ...wrongPerfect('The perfect count starts at 1.', (secret, guess) => countPerfect(secret, guess) + 1),
  ...wrongPerfect('Counting stops at the first hole that differs.', (secret, guess) => {
    const differing = secret.findIndex((color, hole) => color !== guess[hole]);
    return differing < 0 ? secret.length : differing;
  }),
];
