import { readFileSync } from 'node:fs';
import { ask, type ConsoleGame, questionsAt, type Round, say, startConsoleGame } from '@gamemark/engine';
import type { HangmanState } from '@gamemark/engine/hangman';
import {
  ALPHABET,
  BLANK,
  guessIn,
  isAllowedWord,
  patternOf,
  playGuess,
  startHangman,
  usedLetters,
} from '@gamemark/engine/hangman';
import { once } from 'es-toolkit';
import { productPath } from '../../common/product-path.ts';
import type { ReferenceGame } from '../../common/reference-game.ts';
import { drawFigure } from './figure.ts';
import type { HangmanSpec } from './spec.ts';

export const reference: ReferenceGame<HangmanSpec> = {
  start(spec, random) {
    const words = spec.words ?? classroomSecrets();
    const isFixed = spec.rules.word === 'fixed';
    return startHangmanGame(spec, { drawWord: () => (isFixed ? (words[0] as string) : random.pick(words)) });
  },
  parseSecret: (spec, secret) =>
    isAllowedWord(spec.rules, secret)
      ? { start: () => startHangmanGame(spec, { drawWord: () => secret }) }
      : { problem: `The rules do not allow "${secret}" as a secret. Use one word in small letters.` },
  shortWin,
  files: ({ words }) => [{ path: 'words.txt', bytes: Buffer.from((words ?? classroomSecrets()).join('\n')) }],
};

const classroomSecrets = once(() =>
  readFileSync(productPath('fixtures', 'words', 'secrets.txt'), 'utf8')
    .trim()
    .split(/\s+/),
);

function shortWin(spec: HangmanSpec): ReturnType<typeof reference.shortWin> {
  const secret = spec.words?.[0] ?? 'puppy';
  const [first = '', ...rest] = new Set(secret.toLowerCase());
  const misses = [...ALPHABET].filter((letter) => !secret.toLowerCase().includes(letter));
  const guesses = [...misses.slice(0, Math.min(2, spec.rules.missLimit - 1)), first, ...rest];
  return {
    secret,
    guesses: guesses.map((letter) => [letter]),
    game: startHangmanGame(spec, { drawWord: () => secret }),
  };
}

export function startHangmanGame(spec: HangmanSpec, { drawWord }: { drawWord: () => string }): ConsoleGame {
  const welcome = say(spec.lines.welcome, { limit: spec.rules.missLimit });
  return startConsoleGame(spec, '', (unprinted, isFirst, typedWord) =>
    playRound(spec, typedWord || drawWord(), unprinted + (isFirst ? welcome : '')),
  );
}

function* playRound(spec: HangmanSpec, word: string, before: string): Round {
  const { rules, lines } = spec;
  let state = startHangman(word);
  let unprinted = before + say(lines.start, valuesOf(spec, state));
  while (state.status === 'playing') {
    const typed = yield unprinted + say(lines.prompt, valuesOf(spec, state));
    const turn = playGuess(rules, state, typed);
    const values = { ...valuesOf(spec, turn.state), letter: guessIn(rules, typed) };
    unprinted = say(lines[turn.result] ?? (turn.result === 'wrong-word' ? lines.miss : undefined), values);
    if (turn.state.misses > state.misses)
      unprinted += say(lines.counter, values) + drawFigure(rules, turn.state.misses);
    unprinted += say(lines.progress, values);
    state = turn.state;
    if (state.status === 'playing')
      ({ unprinted } = yield* ask(questionsAt('turn', spec.questions), unprinted));
  }
  const isWon = state.status === 'won';
  return { unprinted: unprinted + say(isWon ? lines.win : lines.lose, valuesOf(spec, state)), isWon };
}

function valuesOf(
  { rules, notation }: HangmanSpec,
  { word, guessed, misses }: HangmanState,
): Record<string, string | number> {
  const cells = [...patternOf(word, guessed)].map((cell) => (cell === BLANK ? notation.blank : cell));
  return {
    word,
    board: cells.join(notation.separator),
    length: cells.length,
    misses,
    left: rules.missLimit - misses,
    limit: rules.missLimit,
    guessed: usedLetters(rules, word, guessed).join(' '),
  };
}
