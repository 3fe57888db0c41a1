import { type ConsoleGame, seededRandom } from '@gamemark/engine';
import { type Code, randomSecret, type Scorer, scoreGuess } from '@gamemark/engine/mastermind';
import type { Ruling } from '@gamemark/referee/judges';
import { consoleProgram, type Ending, type Program, type Reply } from '@gamemark/runner/program';
import { launchSeed } from '../../../runner/src/program/launch-seed.ts';
import { startHangmanGame } from '../../src/hangman/assignment/reference-game.ts';
import type { HangmanAssignment } from '../../src/hangman/assignment/spec.ts';
import { refereeWithWords } from '../../src/hangman/referee/referee.ts';
import { startMastermindGame } from '../../src/mastermind/assignment/reference-game.ts';
import type { MastermindAssignment } from '../../src/mastermind/assignment/spec.ts';
import { referee as refereeMastermind } from '../../src/mastermind/referee/referee.ts';

function randomOfLaunch(seed: number, launch: number) {
  return seededRandom(launchSeed(seed, launch).entropy);
}

/** A game that throws an `Ending` stands for a program that crashes or hangs. */
export function programOf(
  startGame: (launch: number) => ConsoleGame,
  rewrite = (text: string) => text,
): Program {
  const program = consoleProgram(startGame);
  const replyOf = async (reply: () => Reply | Promise<Reply>): Promise<Reply> => {
    try {
      const { text, ending } = await reply();
      return { text: rewrite(text), ending };
    } catch (thrown) {
      if (thrown instanceof Error) throw thrown;
      return { text: '', ending: thrown as Ending };
    }
  };
  return {
    ...program,
    async start(launch) {
      const conversation = await program.start(launch);
      const opening = await replyOf(() => conversation.opening);
      return { ...conversation, opening, type: (line) => replyOf(() => conversation.type(line)) };
    },
  };
}

interface MastermindOptions {
  /** The rules that the program follows, if not the assignment's. */
  plays?: MastermindAssignment;
  score?: Scorer;
  skew?: (secret: Code) => Code;
  rewrite?: (text: string) => string;
}

export function refereeMastermindInMemory(
  assignment: MastermindAssignment,
  seed: number,
  options: MastermindOptions = {},
) {
  const { plays = assignment, score, skew = (secret) => secret, rewrite } = options;
  const program = programOf((launch) => {
    const random = randomOfLaunch(seed, launch);
    return startMastermindGame(plays, { drawSecret: () => skew(randomSecret(plays.rules, random)), score });
  }, rewrite);
  return refereeMastermind(program, assignment, { random: seededRandom(seed), files: [] });
}

interface HangmanOptions {
  plays?: HangmanAssignment;
  /** The list as the referee finds it in the source, if not the one drawn from. */
  listed?: string[];
  dictionary?: string[];
  rewrite?: (text: string) => string;
}

export function refereeHangmanInMemory(
  assignment: HangmanAssignment,
  seed: number,
  words: string[],
  options: HangmanOptions = {},
) {
  const { plays = assignment, listed = words, dictionary = [], rewrite } = options;
  const program = programOf((launch) => {
    const random = randomOfLaunch(seed, launch);
    return startHangmanGame(plays, { drawWord: () => random.pick(words) });
  }, rewrite);
  const sources = { lists: listed.length > 0 ? [listed] : [], singles: [], others: [] };
  return refereeWithWords(program, assignment, seededRandom(seed), {
    sources,
    loadDictionary: () => dictionary,
  });
}

/** Gives one good peg too many on a seeded 2 % of all pairs of secret and guess. */
export function rarelyWrongScorer(seed: number): Scorer {
  const random = randomOfLaunch(seed, 0);
  const isWrong = new Map<string, boolean>();
  return (secret, guess) => {
    const key = `${secret} ${guess}`;
    if (!isWrong.has(key)) isWrong.set(key, random.below(50) === 0);
    const { perfect, good } = scoreGuess(secret, guess);
    return { perfect, good: good + Number(isWrong.get(key)) };
  };
}

/** Each check that did not pass, with its status. */
export function lapsesOf({ verdicts }: Ruling) {
  const lapses = Object.entries(verdicts).filter(([, { status }]) => status !== 'pass');
  return Object.fromEntries(lapses.map(([id, { status }]) => [id, status]));
}
