import { readFileSync } from 'node:fs';
import {
  ALPHABET,
  type Code,
  type ConsoleGame,
  formatCode,
  formatTranscript,
  type HangmanSpec,
  hasRepeats,
  isAllowedWord,
  type MastermindSpec,
  parseCode,
  parseTranscript,
  playLines,
  questionsAt,
  type Random,
  randomSecret,
  sameCode,
  seededRandom,
  startHangmanGame,
  startMastermindGame,
  TYPED_WORD,
} from '@gamemark/engine';
import type { SampleDialogue } from './assignment.ts';
import { productPath } from './product-path.ts';

export type GameSpec = MastermindSpec | HangmanSpec;

/** Reads a secret as a person writes it. Either it starts games with that secret, or it says what is wrong. */
export function parseSecret(
  spec: GameSpec,
  secret: string,
): { start: () => ConsoleGame; problem?: undefined } | { problem: string } {
  if (spec.game === 'hangman') {
    return isAllowedWord(spec.rules, secret)
      ? { start: () => startHangmanGame(spec, { drawWord: () => secret }) }
      : { problem: `The rules do not allow "${secret}" as a secret. Use one word in small letters.` };
  }
  const { holes, colors, repeats } = spec.rules;
  const code = secretCode(spec, secret);
  if (code) return { start: () => startMastermindGame(spec, { drawSecret: () => code }) };
  const example = formatCode(randomSecret(spec.rules, seededRandom(1)), spec.notation);
  const pegs = `${holes} ${repeats ? '' : 'different '}pegs from ${colors} colours`;
  return { problem: `The rules do not allow "${secret}" as a secret. Give ${pegs}, such as "${example}".` };
}

/** The pegs may be spaced or packed. */
export function secretCode({ rules, notation }: MastermindSpec, secret: string): Code | undefined {
  return [notation.separator, ' ', '']
    .map((separator) => parseCode(secret, rules.colors, { ...notation, separator }))
    .find((code) => code?.length === rules.holes && (rules.repeats || !hasRepeats(code)));
}

/** The game as a perfect student would hand it in. */
export function startReferenceGame(spec: GameSpec, random: Random): ConsoleGame {
  if (spec.game === 'mastermind') {
    return startMastermindGame(spec, { drawSecret: () => randomSecret(spec.rules, random) });
  }
  const words = spec.words ?? classroomSecrets();
  const isFixed = spec.rules.word === 'fixed';
  return startHangmanGame(spec, { drawWord: () => (isFixed ? (words[0] as string) : random.pick(words)) });
}

let secrets: string[] | undefined;

export function classroomSecrets(): readonly string[] {
  secrets ??= readFileSync(productPath('fixtures', 'words', 'secrets.txt'), 'utf8')
    .trim()
    .split(/\s+/);
  return secrets;
}

export function printsSample(spec: GameSpec, { text, secret }: SampleDialogue): boolean {
  const parsed = parseSecret(spec, secret ?? '');
  if (parsed.problem !== undefined) return false;
  const typed = parseTranscript(text).exchanges.map((exchange) => exchange.typed);
  return formatTranscript(playLines(parsed.start(), typed)).startsWith(text);
}

/** One short game that is won, for an assignment that brings no sample of its own. */
export function sampleOf(spec: GameSpec): SampleDialogue {
  const { secret, game, guesses } = spec.game === 'hangman' ? hangmanSample(spec) : mastermindSample(spec);
  const answersAt = (when: 'start' | 'turn'): string[] =>
    questionsAt(when, spec.questions).map(({ answer }) => (answer === TYPED_WORD ? secret : answer));
  const typed = [
    ...answersAt('start'),
    ...guesses.flatMap((lines, turn) => (turn === 0 ? lines : [...answersAt('turn'), ...lines])),
    ...(spec.replay && !spec.replay.automatic ? [spec.replay.no] : []),
  ];
  return { name: 'sample', text: formatTranscript(playLines(game, typed)), secret };
}

interface SampleGame {
  secret: string;
  game: ConsoleGame;
  /** The lines that are typed for each guess. */
  guesses: string[][];
}

function hangmanSample(spec: HangmanSpec): SampleGame {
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

function mastermindSample(spec: MastermindSpec): SampleGame {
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
