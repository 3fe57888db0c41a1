import { InputError, seededRandom } from '@gamemark/engine';
import { BLANK, wordsThatFit } from '@gamemark/engine/hangman';
import { LONGEST_WORD } from '../hangman/letters.ts';
import { hangmanPlayer } from '../hangman/player.ts';
import { HANGMAN_STRATEGIES } from '../hangman/strategies.ts';
import { readWordList } from '../hangman/word-list.ts';
import { CANDIDATES_SHOWN, describeRemaining, printHint } from './hint.ts';
import type { HintHangmanOptions } from './hint-arguments.ts';
import { builtIn } from './strategy-names.ts';

const game = 'hangman';

export async function hintHangman(options: HintHangmanOptions): Promise<void> {
  const pattern = tidy(options.pattern).replace(/[-.?*]/g, BLANK);
  if (!/^[\p{L}_]+$/u.test(pattern) || pattern.length > LONGEST_WORD)
    throw new InputError(
      `Write the word as up to ${LONGEST_WORD} letters and blanks, such as _a__e, and not "${options.pattern}".`,
    );
  const missed = [...new Set(tidy(options.missed?.join('') ?? ''))];
  const stray = missed.find((letter) => !/\p{L}/u.test(letter));
  if (stray)
    throw new InputError(
      `"${stray}" is not a letter. Give the word as one argument, then the letters that missed.`,
    );
  if (options.strategy !== undefined) builtIn(options.strategy, HANGMAN_STRATEGIES);

  const contradiction = missed.filter((letter) => pattern.includes(letter));
  if (contradiction.length > 0) {
    const lines = contradiction.map(
      (letter) => `These answers contradict each other: ${letter} missed, but ${pattern} shows it.`,
    );
    return printHint(options, { game, status: 'contradiction', remaining: 0, contradiction }, lines);
  }
  if (!pattern.includes(BLANK))
    return printHint(options, { game, status: 'won' }, [`The game is won: the word was ${pattern}.`]);

  const words = await readWordList(options.words);
  const guessed = [...new Set(pattern.replaceAll(BLANK, '')), ...missed];
  const fitting = wordsThatFit(words, pattern, guessed);
  const left = { remaining: fitting.length, candidates: fitting.slice(0, CANDIDATES_SHOWN) };
  const remains =
    fitting.length > 0
      ? describeRemaining(fitting.length, 'word', left.candidates)
      : 'No word of the list fits.';
  if (missed.length >= options.misses) {
    const lost = `The game is lost on miss ${options.misses}. If yours allows more, set --misses.`;
    return printHint(options, { game, status: 'lost', ...left }, [lost, remains]);
  }

  const strategy = options.strategy ?? (fitting.length > 0 ? 'search' : 'ngram');
  const player = await hangmanPlayer(
    { name: strategy, effort: options.effort },
    { words, missLimit: options.misses, heldOut: false },
  );
  const guess = player.move({ pattern, guessed, misses: missed.length }, seededRandom(0));
  printHint(options, { game, status: 'playing', guess, strategy, ...left }, [
    `Guess ${guess}  (strategy: ${strategy})`,
    remains,
  ]);
}

function tidy(typed: string): string {
  return typed.toLowerCase().normalize().replace(/[\s,]/g, '');
}
