// No final grade changes in silence: each is listed with what led to it.

import { isDeepStrictEqual } from 'node:util';
import { hasGrade, type Notice, type Result } from '../store/result.ts';
import { who } from './notices.ts';
import { STANDINGS, scoreOf, standingOf } from './text/standing.ts';

export interface Change {
  before: Result;
  /** Missing for a student who is no longer in the class. */
  after?: Result;
  /** The new files are the instructor's corrected copy. */
  isCorrected?: boolean;
}

/** An excusal is as final as a grade. */
export function changesGrade({ before, after }: Change): boolean {
  return (hasGrade(before) || before.excused === true) && gradeOf(before) !== gradeOf(after);
}

export function changesNotice(changes: readonly Change[], hasNewChecks: boolean): Notice {
  return {
    title: 'Final grades that changed since the last run. The earlier results are in earlier/',
    items: changes.filter(changesGrade).map((change) => {
      const { before, after } = change;
      const why = reasonsFor(change, hasNewChecks).join('; ');
      return `${who(after ?? before)}: ${gradeOf(before)}, now ${gradeOf(after)}. Why: ${why}`;
    }),
  };
}

function gradeOf(result?: Result): string {
  if (!result) return 'no grade';
  return hasGrade(result) ? scoreOf(result) : STANDINGS[standingOf(result)].toLowerCase();
}

function reasonsFor({ before, after, isCorrected }: Change, hasNewChecks: boolean): string[] {
  if (!after) return [before.missing ? 'the override is gone' : 'not in this download'];
  const verdicts = verdictChanges(before, after);
  const regrading = (): string => {
    if (before.entry && after.entry && before.entry !== after.entry) return `${after.entry} was graded`;
    if (before.seed !== after.seed && before.seed && after.seed) return `seed ${after.seed}`;
    return hasNewChecks ? "the assignment's checks changed" : 'graded again';
  };
  const isNewHandIn = before.handIn !== after.handIn;
  const differs = (part: (result: Result) => unknown): boolean =>
    !isDeepStrictEqual(part(before), part(after));
  const pointsOf = ({ checks, manual = [] }: Result): unknown =>
    [...checks, ...manual].map(({ id, maxScore }) => [id, maxScore]);
  const marksOf = ({ manual = [] }: Result): unknown =>
    manual.flatMap(({ id, score }) => (score === null ? [] : [id, score]));
  const [old = [], applied = []] = [before, after].map(adjustmentsOf);
  return [
    isNewHandIn && (isCorrected ? 'a corrected copy' : 'a new hand-in'),
    verdicts.length > 0 && `${isNewHandIn ? '' : `${regrading()}, and `}${verdicts.join('; ')}`,
    !isNewHandIn && differs(pointsOf) && 'the points changed',
    differs(marksOf) && 'a manual mark changed',
    ...old.filter((text) => !applied.includes(text)).map((text) => `no longer "${text}"`),
    ...applied.filter((text) => !old.includes(text)).map((text) => `"${text}"`),
    ...(after.excused ? [] : after.reasons),
  ].filter((reason) => reason !== false);
}

export function verdictChanges(before: Result | undefined, after: Result): string[] {
  return after.checks.flatMap(({ id, status }) => {
    const earlier = before?.checks.find((check) => check.id === id)?.status;
    return earlier && earlier !== status ? [`${id}: ${earlier}, now ${status}`] : [];
  });
}

function adjustmentsOf({ adjustments = [] }: Result): string[] {
  return adjustments
    .filter(({ kind }) => kind !== 'comment')
    .map(({ text, points }) => (points === 0 ? text : `${text} (${points > 0 ? '+' : ''}${points})`));
}
