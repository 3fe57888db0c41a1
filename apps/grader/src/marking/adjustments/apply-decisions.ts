import type { Assignment } from '@gamemark/games';
import type { AppliedAdjustment, ManualResult, Result } from '../../store/result.ts';
import { totalOf } from '../score/score.ts';
import type { Decisions } from './decisions.ts';
import { type Lateness, latePenalty } from './late-penalty.ts';

/** Applies the instructor's decisions to a result: overrides, then manual items, extra points and the late penalty. */
export function applyDecisions(
  result: Result,
  decisions: Decisions,
  assignment: Assignment,
  known: Lateness,
): Result {
  const { numbers, isExcused } = decisions;
  const manual = Object.entries(assignment.manual).map(
    ([id, { title, points }]): ManualResult => ({
      id,
      title,
      score: numbers.get(`manual:${id}`) ?? null,
      maxScore: points,
    }),
  );
  const maxScore = totalOf([result.maxScore, ...manual.map((item) => item.maxScore)]);
  const adjustments = overridesOf(result, numbers);
  const scoreSoFar = (): number =>
    totalOf([
      result.score,
      ...manual.map(({ score }) => score ?? 0),
      ...adjustments.map(({ points }) => points),
    ]);
  const change = (kind: AppliedAdjustment['kind'], text: string, points = 0): void => {
    adjustments.push({ kind, text, points: totalOf([Math.max(points, -scoreSoFar())]) || 0 });
  };

  const extra = numbers.get('extra points');
  if (extra) change('override', `Your instructor ${extra > 0 ? 'added' : 'took off'} points.`, extra);
  const lateness = numbers.get('days late') ?? known;
  const penalty = latePenalty(assignment.late, lateness);
  if (typeof penalty === 'object') change('late', penalty.text, (-maxScore * penalty.percent) / 100);
  // Our own failure leaves no score to accept, so only an override can settle it.
  const isReleased = decisions.isReleased && result.status === 'review';
  if (isReleased) change('release', 'Your instructor looked at this submission and confirmed its score.');
  if (isExcused) change('excusal', 'You are excused from this assignment.');
  for (const comment of decisions.comments) change('comment', comment);

  const isSettled = isReleased || numbers.has('override');
  const reasons = [
    ...(isSettled ? [] : unsettledReasons(result, numbers)),
    ...decisions.conflicts.map(([cell]) => `The adjustment files disagree about "${cell?.title}".`),
    ...manual.filter(({ score }) => score === null).map(({ title }) => `"${title}" is not marked yet.`),
    ...(penalty === 'unknown' ? ['Handed in late, and "days late" is not filled in yet.'] : []),
    ...((numbers.get('override') ?? 0) > result.maxScore
      ? ["The override is above this submission's maximum."]
      : []),
  ];
  const heldOrGraded = reasons.length > 0 ? 'review' : 'graded';
  const outdated =
    decisions.outdated.length > 0
      ? ['An adjustment made for an earlier hand-in was not applied to this one.']
      : [];
  return {
    ...result,
    status: result.status === 'error' && !isSettled ? 'error' : heldOrGraded,
    score: scoreSoFar(),
    maxScore,
    reasons,
    notes: [...result.notes, ...outdated],
    ...(manual.length > 0 && { manual }),
    ...(adjustments.length > 0 && { adjustments }),
    ...(isExcused && { excused: true }),
    ...(lateness !== 0 && { late: true }),
  };
}

function overridesOf(
  { checks, score, maxScore }: Result,
  numbers: Decisions['numbers'],
): AppliedAdjustment[] {
  const override = (subject: string, from: number, to: number, most: number): AppliedAdjustment => ({
    kind: 'override',
    text: `Your instructor set ${subject} to ${to} out of ${most}.`,
    points: totalOf([to, -from]),
  });
  const whole = numbers.get('override');
  if (whole !== undefined) return [override('the score for the checks', score, whole, maxScore)];
  return checks.flatMap((check) => {
    const points = numbers.get(`check:${check.id}`);
    const applies = points !== undefined && check.status !== 'not-applicable';
    return applies ? [override(`"${check.title}"`, check.score, points, check.maxScore)] : [];
  });
}

/** Giving points for an undecided check decides it. */
function unsettledReasons({ reasons, checks }: Result, numbers: Decisions['numbers']): string[] {
  return reasons.filter((reason) => {
    const doubts = checks.filter(({ status, message }) => status === 'undecided' && message === reason);
    return doubts.length === 0 || doubts.some(({ id }) => !numbers.has(`check:${id}`));
  });
}
