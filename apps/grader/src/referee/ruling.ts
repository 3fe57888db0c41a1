import { type Assignment, type RubricItem, rubricOf, wordingId } from '@gamemark/assignments';
import {
  type Evidence,
  skipped,
  type TranscriptLine,
  undecided,
  type Verdict,
  type Verdicts,
} from '../judge/verdict.ts';
import type { Allowance } from './allowance.ts';
import type { Unseen } from './common-judges.ts';
import { excerptOfStart, launchOf } from './excerpt.ts';
import { finalTurn, type Game } from './game.ts';

/** What refereeing a program's play found. */
export interface Ruling {
  verdicts: Verdicts;
  notes: string[];
  transcript?: TranscriptLine[];
  /** Whether the program ever asked for a guess, and in which launch the transcript's game was played. */
  hasStarted?: boolean;
  firstLaunch?: Evidence['launch'];
  /** Whether it is recognisably the program that was asked for, however faulty. */
  playsGame: boolean;
  /** A limit of time or size ended some launch. */
  hasReachedLimit?: boolean;
  /** The guard on the length of a job cut play short. */
  ranOutOfTime?: boolean;
}

export type Judged = Record<string, Verdict | Unseen>;

/** Faults that keep nothing else from being seen. */
const COSMETIC = ['welcome', 'figure', 'hides-secret', 'tally', 'used-letters'];
/** Faults that leave a first game whole, and the checks of logic that they can still hide. */
const AFTER_FIRST_GAME = {
  faults: ['replay', 'guess-number'],
  hide: ['tally', 'random-secret', 'random-word', 'word-list', 'guess-limit'],
};
/** Checks that only the right game can pass. */
const CORE_RULES = ['perfect-count', 'good-count', 'blanks', 'reveal'];
const ASKS_FIRST =
  'The program asks something before the first guess that the assignment does not answer. Add it under "questions" in the assignment file.';
const ASKS_EACH_TURN =
  'The program asks something after each guess that the assignment does not answer. Add it under "questions" in the assignment file, with "when: turn".';
const SMALLER_SAMPLE =
  'The program pauses, answers slowly or prints too much, so it was tried on fewer guesses and games than usual.';
const RESTARTS = 'After a game the program starts another without asking. The assignment asks for one game.';
/** Checks whose failure is a note where the assignment gives them no points. */
const ADVICE = ['hides-secret', 'figure'];
const UNREADABLE = "The program's answers could not be read either way.";
const NOT_REACHED = 'Play did not reach everything that the checks need to see.';

/** Gives every check of play a verdict: one that saw nothing was blocked by a fault, or else is undecided. */
export function rule(
  assignment: Assignment,
  { games, allowance }: { games: readonly Game[]; allowance: Allowance },
  seen: Judged,
): Ruling {
  const items = rubricOf(assignment).filter(({ group }) => group === 'logic' || group === 'wording');
  const judged = asksOnEveryTurn(games) ? {} : seen;
  const blockerOf = (item: RubricItem): RubricItem | undefined =>
    items.find(({ id, group }) => group === 'logic' && judged[id]?.status === 'fail' && mayHide(id, item));
  const [first] = games;
  const transcript = first && excerptOfStart(first);
  const isUnread = items.every(({ id, group }) => id === 'runs' || group === 'wording' || !judged[id]);
  const question = first?.start === 'asks' ? ASKS_FIRST : judged !== seen && ASKS_EACH_TURN;
  const doubt = question || (isUnread ? UNREADABLE : NOT_REACHED);
  const advice = ADVICE.filter(
    (id) =>
      judged[id]?.status === 'fail' &&
      !items.some((item) => item.id === id) &&
      !assignment.remove?.includes(id),
  ).map((id) => judged[id]?.message.replace(/^Game \d+\. /, '') ?? '');
  const isOneGame = assignment.game !== 'dialogues' && !assignment.replay;
  const restartsUnasked = isOneGame && games.some((game) => finalTurn(game)?.next === 'guess');
  const unseen = (blocker?: RubricItem): Verdict =>
    blocker ? skipped(blocker.id) : undecided(doubt, { transcript });
  return {
    verdicts: Object.fromEntries(items.map((item) => [item.id, judged[item.id] ?? unseen(blockerOf(item))])),
    playsGame: playsGame(judged),
    ranOutOfTime: allowance.ranOutOfTime,
    hasReachedLimit: allowance.limitsReached > 0,
    hasStarted: games.some(({ start }) => start === 'ready'),
    firstLaunch: first && launchOf(first),
    notes: [
      ...(allowance.isHurried ? [SMALLER_SAMPLE] : []),
      ...advice,
      ...(restartsUnasked ? [RESTARTS] : []),
    ],
    transcript,
  };
}

/** Any program may run and offer another go, so it takes the handout's words or the game's own rules. */
function playsGame(judged: Judged): boolean {
  const isTelling = (id: string): boolean => id.startsWith(wordingId('')) || CORE_RULES.includes(id);
  return Object.entries(judged).some(([id, verdict]) => verdict?.status === 'pass' && isTelling(id));
}

/** Every game seemed to end on its first guess, with a question that is not about playing again: "no" plays on. */
function asksOnEveryTurn(games: readonly Game[]): boolean {
  const played = games.filter(({ turns }) => turns.length > 0);
  const isAsked = ({ turns: [first, second] }: Game): boolean =>
    !second && first?.next === 'again' && !first.saysWon && !first.saysLost;
  const playsOn = ({ farewell }: Game): boolean => !farewell?.at(-1)?.ending;
  return played.length > 0 && played.filter(isAsked).length > 0.9 * played.length && played.every(playsOn);
}

function mayHide(fault: string, { id, group }: RubricItem): boolean {
  const { faults, hide } = AFTER_FIRST_GAME;
  return !COSMETIC.includes(fault) && (!faults.includes(fault) || group === 'wording' || hide.includes(id));
}
