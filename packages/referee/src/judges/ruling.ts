import type { PlaySpec } from '@gamemark/engine';
import { type Check, type RubricItem, rubricWith } from '../checks/rubric.ts';
import type { Settings } from '../checks/settings.ts';
import type { Evidence, TranscriptLine, Verdict, Verdicts } from '../checks/verdict.ts';
import { skipped, undecided } from '../checks/verdict.ts';
import { finalTurn, type GameRecord } from '../play/game-record.ts';
import type { PlayBudget } from '../play/play-budget.ts';
import type { Unseen } from './common-judges.ts';
import { excerptOfStart, launchOf } from './excerpt.ts';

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

const ASKS_FIRST =
  'The program asks something before the first guess that the assignment does not answer. Add it under "questions" in the assignment file.';
const ASKS_EACH_TURN =
  'The program asks something after each guess that the assignment does not answer. Add it under "questions" in the assignment file, with "when: turn".';
const SMALLER_SAMPLE =
  'The program pauses, answers slowly or prints too much, so it was tried on fewer guesses and games than usual.';
const RESTARTS = 'After a game the program starts another without asking. The assignment asks for one game.';
const NEARLY_ALL = 0.9;
const UNREADABLE = "The program's answers could not be read either way.";
const NOT_REACHED = 'Play did not reach everything that the checks need to see.';

/** Gives every check of play a verdict: one that saw nothing was blocked by a fault, or else is undecided. */
export function rule(
  assignment: Settings & PlaySpec,
  checks: readonly Check[],
  { games, budget }: { games: readonly GameRecord[]; budget: PlayBudget },
  seen: Judged,
): Ruling {
  const items = rubricWith(assignment, checks).filter(
    ({ group }) => group === 'logic' || group === 'wording',
  );
  const judged = asksOnEveryTurn(games) ? {} : seen;
  const blockerOf = (item: RubricItem): RubricItem | undefined =>
    items.find(
      (fault) => fault.group === 'logic' && judged[fault.id]?.status === 'fail' && mayBlock(fault, item),
    );
  const [first] = games;
  const transcript = first && excerptOfStart(first);
  const isUnread = items.every(({ id, group }) => id === 'runs' || group === 'wording' || !judged[id]);
  const question = first?.start === 'asks' ? ASKS_FIRST : judged !== seen && ASKS_EACH_TURN;
  const doubt = question || (isUnread ? UNREADABLE : NOT_REACHED);
  const advice = checks
    .filter(({ id, isAdvice }) => isAdvice && judged[id]?.status === 'fail')
    .filter(({ id }) => !items.some((item) => item.id === id) && !assignment.remove?.includes(id))
    .map(({ id }) => judged[id]?.message.replace(/^Game \d+\. /, '') ?? '');
  const restartsUnasked = !assignment.replay && games.some((game) => finalTurn(game)?.next === 'guess');
  const unseen = (blocker?: RubricItem): Verdict =>
    blocker ? skipped(blocker.id) : undecided(doubt, { transcript });
  return {
    verdicts: Object.fromEntries(items.map((item) => [item.id, judged[item.id] ?? unseen(blockerOf(item))])),
    playsGame: checks.some((check) => judged[check.id]?.status === 'pass' && identifiesGame(check)),
    ranOutOfTime: budget.ranOutOfTime,
    hasReachedLimit: budget.limitsReached > 0,
    hasStarted: games.some(({ start }) => start === 'ready'),
    firstLaunch: first && launchOf(first),
    notes: [...(budget.isHurried ? [SMALLER_SAMPLE] : []), ...advice, ...(restartsUnasked ? [RESTARTS] : [])],
    transcript,
  };
}

/** Any program may run and offer another go, so only the handout's words and the game's own rules identify it. */
function identifiesGame({ group, isCore }: Check): boolean {
  return group === 'wording' || isCore === true;
}

function mayBlock({ blocks }: Check, { group, needsLaterGames = false }: Check): boolean {
  return blocks === 'later-games' ? group === 'wording' || needsLaterGames : blocks !== 'nothing';
}

/** Every game seemed to end on its first guess, with a question that is not about playing again: "no" plays on. */
function asksOnEveryTurn(games: readonly GameRecord[]): boolean {
  const played = games.filter(({ turns }) => turns.length > 0);
  const isAsked = ({ turns: [first, second] }: GameRecord): boolean =>
    !second && first?.next === 'again' && !first.saysWon && !first.saysLost;
  const playsOn = ({ farewell }: GameRecord): boolean => !farewell?.at(-1)?.ending;
  return (
    played.length > 0 && played.filter(isAsked).length > NEARLY_ALL * played.length && played.every(playsOn)
  );
}
