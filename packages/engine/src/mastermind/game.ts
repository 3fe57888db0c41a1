import { ask, type Round, say, startSession } from '../dialogue/console-game.ts';
import { type ConsoleGame, questionsAt } from '../dialogue/spec.ts';
import { formatCode, formatColor, formatSecret, formatSymbols, parseCode } from './notation.ts';
import { type Code, type Scorer, sameCode, scoreGuess } from './rules.ts';
import type { MastermindSpec } from './spec.ts';

export function startMastermindGame(
  spec: MastermindSpec,
  { drawSecret, score = scoreGuess }: { drawSecret: () => Code; score?: Scorer },
): ConsoleGame {
  const welcome = say(spec.lines.welcome, boardValues(spec));
  return startSession(spec, welcome, (unprinted) => playRound(spec, drawSecret(), score, unprinted));
}

function* playRound(spec: MastermindSpec, code: Code, score: Scorer, before: string): Round {
  const { rules, notation, lines } = spec;
  const secret = formatSecret(code, notation);
  const leftAfter = (turns: number): number | undefined =>
    rules.guessLimit === null ? undefined : rules.guessLimit - turns;
  let [answers, unprinted] = ['', before];
  for (let turn = 1; ; turn++) {
    const prompt = say(turn === 1 ? lines.intro : lines.next, {
      ...boardValues(spec),
      turn,
      left: leftAfter(turn - 1),
    });
    const guess = yield* readGuess(spec, unprinted + prompt);
    if (sameCode(code, guess)) return { unprinted: say(lines.win, { turn, secret }), isWon: true };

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
    if (turn === rules.guessLimit)
      return { unprinted: answers + say(lines.lose, { secret, limit: turn }), isWon: false };
    ({ unprinted } = yield* ask(questionsAt('turn', spec.questions), answers));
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
