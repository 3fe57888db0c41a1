import { type Assignment, rubricOf } from '@gamemark/assignments';
import { skipped, type TranscriptLine, undecided, type Verdict, type Verdicts } from '../judge/verdict.ts';
import type { Allowance } from './allowance.ts';
import type { Unseen } from './common-judges.ts';
import { excerptOfStart } from './excerpt.ts';
import type { Game } from './game.ts';

/** What refereeing a program's play found. */
export interface Ruling {
  verdicts: Verdicts;
  notes: string[];
  transcript?: TranscriptLine[];
  /** The guard on the length of a job cut play short. */
  ranOutOfTime?: boolean;
}

export type Judged = Record<string, Verdict | Unseen>;

const ASKS_FIRST =
  'The program asks something before the first guess that the assignment does not answer. Add it under "questions" in the assignment file.';
const SMALLER_SAMPLE =
  'The program pauses, answers slowly or prints too much, so it was tried on fewer guesses and games than usual.';
const UNREADABLE = "The program's answers could not be read either way.";
const NOT_REACHED = 'Play did not reach everything that the checks need to see.';

/** Gives every check of play a verdict: one that saw nothing was blocked by a fault, or else is undecided. */
export function rule(
  assignment: Assignment,
  { games, allowance }: { games: readonly Game[]; allowance: Allowance },
  judged: Judged,
): Ruling {
  const items = rubricOf(assignment).filter(({ group }) => group === 'logic' || group === 'wording');
  const blocker = items.find(({ id, group }) => group === 'logic' && judged[id]?.status === 'fail');
  const [first] = games;
  const transcript = first && excerptOfStart(first);
  const isUnread = items.every(({ id, group }) => id === 'runs' || group === 'wording' || !judged[id]);
  const doubt = first?.start === 'asks' ? ASKS_FIRST : isUnread ? UNREADABLE : NOT_REACHED;
  const unseen = blocker ? skipped(blocker.id) : undecided(doubt, { transcript });
  return {
    verdicts: Object.fromEntries(items.map(({ id }) => [id, judged[id] ?? unseen])),
    ranOutOfTime: allowance.ranOutOfTime,
    notes: allowance.isHurried ? [SMALLER_SAMPLE] : [],
    transcript,
  };
}
