import { groupBy } from '@gamemark/engine';
import { mean, median } from 'es-toolkit';
import { type CheckResult, hasGrade, type Result } from '../../store/result.ts';
import { needsAttention, showsScore } from './standing.ts';

export interface Cause {
  status: Result['status'];
  reason: string;
  results: Result[];
}

export interface PassRate {
  check: Pick<CheckResult, 'id' | 'title' | 'group'>;
  passed: number;
  failed: number;
  /** The submissions that it applies to, blocked ones too. */
  total: number;
}

export interface Fault {
  check: Pick<CheckResult, 'id' | 'title'>;
  results: Result[];
  /** The likely causes, where one is known. */
  hints: { hint: string; results: Result[] }[];
}

export interface Band {
  graded: number;
  /** Held for review, so their scores may yet change. */
  held: number;
}

/** Held and errored submissions, grouped by cause: our failures first, then the commonest. */
export function causesOf(results: readonly Result[]): Cause[] {
  const held = results
    .filter(needsAttention)
    .flatMap((result) => result.reasons.map((reason) => ({ reason, result })));
  return groupsOf(held, ({ reason, result }) => [result.status, reason])
    .map((group) => ({
      status: group[0].result.status,
      reason: group[0].reason,
      results: group.map(({ result }) => result),
    }))
    .sort((a, b) => Number(b.status === 'error') - Number(a.status === 'error') || commonestFirst(a, b));
}

export function passRatesOf(results: readonly Result[]): PassRate[] {
  const checks = results.filter(showsScore).flatMap((result) => result.checks);
  return groupsOf(checks, ({ id }) => id)
    .map((group) => {
      const having = (wanted: string): number => group.filter(({ status }) => status === wanted).length;
      const total = group.length - having('not-applicable');
      return { check: group[0], passed: having('pass'), failed: having('fail'), total };
    })
    .filter(({ total }) => total > 0);
}

/** The checks that were failed, the commonest first. */
export function faultsOf(results: readonly Result[]): Fault[] {
  const failures = results
    .filter(showsScore)
    .flatMap((result) =>
      result.checks.filter(({ status }) => status === 'fail').map((check) => ({ check, result })),
    );
  const resultsOf = (group: typeof failures): Result[] => group.map(({ result }) => result);
  return groupsOf(failures, ({ check }) => check.id)
    .map((group) => ({
      check: group[0].check,
      results: resultsOf(group),
      hints: groupsOf(group, ({ check }) => check.hint)
        .flatMap((same) =>
          same[0].check.hint ? [{ hint: same[0].check.hint, results: resultsOf(same) }] : [],
        )
        .sort(commonestFirst),
    }))
    .sort(commonestFirst);
}

/** Of final scores only, each as a percentage of that student's own maximum. */
export function averagesOf(results: readonly Result[]): { median: number; mean: number } | undefined {
  const percents = results.filter(hasGrade).map(percentOf);
  return percents.length > 0 ? { median: median(percents), mean: mean(percents) } : undefined;
}

/** Students in 0–9%, 10–19% and so on; full marks have the eleventh band to themselves. */
export function bandsOf(results: readonly Result[]): Band[] {
  const bandOf = (result: Result): number => Math.max(0, Math.min(10, Math.floor(percentOf(result) / 10)));
  return Array.from({ length: 11 }, (_, band) => {
    const members = results.filter((result) => showsScore(result) && bandOf(result) === band);
    return { graded: members.filter(hasGrade).length, held: members.filter(needsAttention).length };
  });
}

export function percentOf({ score, maxScore }: Result): number {
  return maxScore > 0 ? Math.round((score / maxScore) * 1e6) / 1e4 : 0;
}

function commonestFirst(a: { results: Result[] }, b: { results: Result[] }): number {
  return b.results.length - a.results.length;
}

function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  return [...groupBy(items, (item) => JSON.stringify(keyOf(item))).values()] as [Item, ...Item[]][];
}
