import { ask, type Round, say, startSession } from '../dialogue/console-game.ts';
import { type ConsoleGame, questionsAt } from '../dialogue/spec.ts';
import { drawFigure } from './figure.ts';
import {
  BLANK,
  guessIn,
  type HangmanState,
  patternOf,
  playGuess,
  startHangman,
  usedLetters,
} from './rules.ts';
import type { HangmanSpec } from './spec.ts';

export function startHangmanGame(spec: HangmanSpec, { drawWord }: { drawWord: () => string }): ConsoleGame {
  const welcome = say(spec.lines.welcome, { limit: spec.rules.missLimit });
  return startSession(spec, '', (unprinted, isFirst, typedWord) =>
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
    if (turn.state.misses > state.misses) {
      unprinted += say(lines.counter, values) + drawFigure(rules, turn.state.misses);
    }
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
