import type { ConsoleGame, Round } from '@gamemark/engine';
import { ask, questionsAt, say, seededRandom, startConsoleGame } from '@gamemark/engine';
import type { Code, Scorer } from '@gamemark/engine/mastermind';
import {
  formatCode,
  formatColor,
  hasRepeats,
  parseCode,
  randomSecret,
  sameCode,
  scoreGuess,
} from '@gamemark/engine/mastermind';
import type { ReferenceGame } from '../../common/reference-game.ts';
import { formatSecret, formatSymbols, type MastermindSpec } from './spec.ts';

export const reference: ReferenceGame<MastermindSpec> = {
  start: (spec, random) => startMastermindGame(spec, { drawSecret: () => randomSecret(spec.rules, random) }),
  parseSecret(spec, secret) {
    const { holes, colors, repeats } = spec.rules;
    const code = secretCode(spec, secret);
    if (code) return { start: () => startMastermindGame(spec, { drawSecret: () => code }) };
    const example = formatCode(randomSecret(spec.rules, seededRandom(1)), spec.notation);
    const pegs = `${holes} ${repeats ? '' : 'different '}pegs from ${colors} colours`;
    return { problem: `The rules do not allow "${secret}" as a secret. Give ${pegs}, such as "${example}".` };
  },
  shortWin,
};

/** The pegs may be spaced or packed. */
export function secretCode({ rules, notation }: MastermindSpec, secret: string): Code | undefined {
  return [notation.separator, ' ', '']
    .map((separator) => parseCode(secret, rules.colors, { ...notation, separator }))
    .find((code) => code?.length === rules.holes && (rules.repeats || !hasRepeats(code)));
}

function shortWin(spec: MastermindSpec): ReturnType<typeof reference.shortWin> {
  const { rules, notation } = spec;
  const random = seededRandom(1);
  const secret = randomSecret(rules, random);
  const misses = Array.from({ length: Math.min(3, (rules.guessLimit ?? 4) - 1) }, () =>
    randomSecret(rules, random),
  );
  const guesses = [...misses.filter((code) => !sameCode(code, secret)), secret]
    .map((code): Code[] => (notation.onePegPerLine ? code.map((peg) => [peg]) : [code]))
    .map((parts) => parts.map((part) => formatCode(part, notation)));
  return {
    secret: formatCode(secret, notation),
    guesses,
    game: startMastermindGame(spec, { drawSecret: () => secret }),
  };
}

export function startMastermindGame(
  spec: MastermindSpec,
  { drawSecret, score = scoreGuess }: { drawSecret: () => Code; score?: Scorer },
): ConsoleGame {
  const welcome = say(spec.lines.welcome, boardValues(spec));
  return startConsoleGame(spec, welcome, (unprinted) => playRound(spec, drawSecret(), score, unprinted));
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
