import type { Candidates, Lexicon } from './lexicon.ts';
import { LookAhead } from './look-ahead.ts';
import { NgramGuesser } from './ngram.ts';
import { likeliestLetter, mostTellingLetter } from './one-step.ts';
import type { Briefing, HangmanPosition } from './referee.ts';

/** Returns `undefined` when it has nothing to go on. */
type Guesser = (position: HangmanPosition) => string | undefined;

export interface HangmanStrategy {
  /** About how long one core takes. It decides whether threads pay, never a move. */
  secondsPerWord: number;
  start(lexicon: Lexicon, briefing: Briefing, effort: number): Guesser;
}

export const DEFAULT_EFFORT = 6;

export const HANGMAN_STRATEGIES: Record<string, HangmanStrategy> = {
  frequency: { secondsPerWord: 3e-6, start: () => () => undefined },
  candidates: {
    secondsPerWord: 1e-5,
    start: (lexicon) => fromList(lexicon, (candidates, { guessed }) => likeliestLetter(candidates, guessed)),
  },
  entropy: {
    secondsPerWord: 1.2e-5,
    start: (lexicon) =>
      fromList(lexicon, (candidates, { guessed }) => mostTellingLetter(candidates, guessed)),
  },
  search: { secondsPerWord: 1e-4, start: lookingAhead },
  ngram: {
    secondsPerWord: 2e-3,
    start(lexicon, { heldOut }) {
      const guesser = new NgramGuesser(lexicon, heldOut);
      return (position) => guesser.bestLetter(position);
    },
  },
};

function fromList(
  lexicon: Lexicon,
  choose: (candidates: Candidates, position: HangmanPosition) => string,
): Guesser {
  return (position) => {
    const candidates = lexicon.candidates(position);
    return candidates.words.length > 0 ? choose(candidates, position) : undefined;
  };
}

function lookingAhead(lexicon: Lexicon, { missLimit }: Briefing, effort: number): Guesser {
  let search: LookAhead | undefined;
  return fromList(lexicon, (candidates, { guessed, misses }) => {
    const { wordIndex, words } = candidates;
    if (words.length <= missLimit - misses) return likeliestLetter(candidates, guessed);
    if (search?.wordIndex !== wordIndex) search = new LookAhead(wordIndex, effort);
    return search.bestLetter(words, missLimit - misses);
  });
}
