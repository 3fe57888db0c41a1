import type { CheckStatus } from '@gamemark/referee';
import { count } from '@gamemark/terminal/safe-text';
import { totalOf } from '../../marking/score/score.ts';
import type { CheckResult, Result } from '../../store/result.ts';

/** A check that needs attention, and the checks that it kept from running. */
export interface Problem {
  check: CheckResult;
  blocked: CheckResult[];
}

export interface Outline {
  /** In the order in which to fix them. */
  problems: Problem[];
  passed: CheckResult[];
  notApplicable: CheckResult[];
}

export const STATUSES: Record<CheckStatus, { mark: string; label: string }> = {
  pass: { mark: '✓', label: 'Passed' },
  fail: { mark: '✗', label: 'Failed' },
  skipped: { mark: '·', label: 'Blocked' },
  'not-applicable': { mark: '–', label: 'Does not apply' },
  undecided: { mark: '?', label: 'Undecided' },
  error: { mark: '!', label: 'Not checked' },
};

/** Sorts a result's checks as every report tells them. Checks lost to our own error are told as its reason. */
export function outlineOf({ checks, reasons }: Result): Outline {
  const having = (status: CheckStatus): CheckResult[] => checks.filter((check) => check.status === status);
  const errors = having('error').filter(({ message }) => !reasons.includes(message));
  const causes = [...having('fail'), ...having('undecided'), ...errors];
  const problems = causes.map((check): Problem => ({ check, blocked: [] }));
  for (const check of having('skipped')) {
    const cause = firstCause(check, checks);
    const problem = problems.find((each) => each.check === cause);
    if (problem) problem.blocked.push(check);
    else problems.push({ check, blocked: [] });
  }
  return { problems, passed: having('pass'), notApplicable: having('not-applicable') };
}

/** Such as "0/15". A check without points shows none. */
export function pointsOf({ score, maxScore }: Pick<CheckResult, 'score' | 'maxScore'>): string {
  return maxScore > 0 ? `${score}/${maxScore}` : '';
}

export function blockedSentence(blocked: readonly CheckResult[]): string {
  const points = count(totalOf(blocked.map(({ maxScore }) => maxScore)), 'point');
  return `Until this is fixed, ${count(blocked.length, 'more check')} (${points}) cannot run`;
}

function firstCause(skipped: CheckResult, checks: readonly CheckResult[]): CheckResult | undefined {
  const seen = new Set<CheckResult>();
  let check: CheckResult | undefined = skipped;
  while (check?.status === 'skipped' && !seen.has(check)) {
    seen.add(check);
    const blocker: string | undefined = check.blockedBy;
    check = checks.find(({ id }) => id === blocker);
  }
  return check;
}
