import { type Script, say, startSession } from '../dialogue/console-game.ts';
import type { ConsoleGame } from '../dialogue/spec.ts';
import { formatCode, formatColor, formatSymbols, parseCode } from './notation.ts';
import { type Code, type Scorer, sameCode, scoreGuess } from './rules.ts';
import type { MastermindSpec } from './spec.ts';

export function startMastermindGame(
  spec: MastermindSpec,
  { drawSecret, score = scoreGuess }: { drawSecret: () => Code; score?: Scorer },
): ConsoleGame {
  const welcome = say(spec.lines.welcome, boardValues(spec));
  return startSession(spec, welcome, (unprinted) => playRound(spec, drawSecret(), score, unprinted));
}

function* playRound(spec: MastermindSpec, code: Code, score: Scorer, unprinted: string): Script {
  const { rules, notation, lines } = spec;
  const secret = formatCode(code, notation);
  const leftAfter = (turns: number): number | undefined =>
    rules.guessLimit === null ? undefined : rules.guessLimit - turns;
  let answers = '';
  for (let turn = 1; ; turn++) {
    const prompt = say(turn === 1 ? lines.intro : lines.next, {
      ...boardValues(spec),
      turn,
      left: leftAfter(turn - 1),
    });
    const guess = yield* readGuess(spec, (turn === 1 ? unprinted : answers) + prompt);
    if (sameCode(code, guess)) return say(lines.win, { turn, secret });

    const pegs = score(code, guess);
    const values = {
      ...pegs,
      turn,
      guess: formatCode(guess, notation),
      total: pegs.perfect + pegs.good,
      symbols: formatSymbols(pegs, rules.holes, notation),
      left: leftAfter(turn),
    };
    const answer = [lines.turn, lines.perfect, lines.good, lines.feedback]
      .map((line) => say(line, values))
      .join('');
    if (notation.history === 'none') answers = answer;
    else answers = notation.history === 'oldest-first' ? answers + answer : answer + answers;
    if (turn === rules.guessLimit) return answers + say(lines.lose, { secret, limit: turn });
  }
}

/** Reads until it has a whole guess. What is refused costs no turn. */
function* readGuess(spec: MastermindSpec, prompt: string): Generator<string, Code, string> {
  const { rules, notation, lines } = spec;
  const pegsPerLine = notation.onePegPerLine ? 1 : rules.holes;
  const guess: number[] = [];
  let unprinted = prompt;
  while (guess.length < rules.holes) {
    const typed = yield unprinted + (notation.onePegPerLine ? say(lines.peg, { peg: guess.length + 1 }) : '');
    const pegs = parseCode(typed, rules.colors, notation);
    const isValid = pegs?.length === pegsPerLine;
    if (isValid) guess.push(...pegs);
    unprinted = isValid ? '' : say(lines.invalid, { ...boardValues(spec), holes: pegsPerLine });
  }
  return guess;
}

function boardValues({ rules, notation }: MastermindSpec): Record<string, string | number | undefined> {
  const colors = Array.from({ length: rules.colors }, (_, color) => formatColor(color, notation));
  return { holes: rules.holes, colors: colors.join(' '), limit: rules.guessLimit ?? undefined };
}
