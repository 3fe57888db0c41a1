import type { HangmanAssignment, MastermindAssignment } from '@gamemark/assignments';
import {
  type Code,
  type ConsoleGame,
  randomSecret,
  type Scorer,
  scoreGuess,
  seededRandom,
  startHangmanGame,
  startMastermindGame,
} from '@gamemark/engine';
import { launchSeed } from '../../src/build/seeding/launch-seed.ts';
import { consoleProgram } from '../../src/converse/console-program.ts';
import type { Ending, Program, Reply } from '../../src/converse/conversation.ts';
import { refereeHangman } from '../../src/referee/hangman/referee.ts';
import { refereeMastermind } from '../../src/referee/mastermind/referee.ts';
import type { Ruling } from '../../src/referee/ruling.ts';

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
  return refereeMastermind(program, assignment, seededRandom(seed));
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
  return refereeHangman(program, assignment, seededRandom(seed), {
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
