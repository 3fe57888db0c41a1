import type { LatePenalty } from '@gamemark/referee';
import { count } from '@gamemark/terminal/safe-text';

/** Days late, or only that a hand-in was late. */
export type Lateness = number | 'late';

/** The percent to deduct and the sentence that says so; `unknown` when that depends on days that nobody gave. */
export function latePenalty(
  policy: LatePenalty | null,
  lateness: Lateness,
): { percent: number; text: string } | 'unknown' | undefined {
  if (!policy || lateness === 0) return undefined;
  if (policy.per === 'day' && lateness === 'late') return 'unknown';
  const days = lateness === 'late' ? undefined : Math.ceil(lateness);
  const full = policy.percent * (policy.per === 'day' ? (days ?? 1) : 1);
  const percent = Math.min(Math.round(full * 100) / 100, policy.maxPercent);
  return {
    percent,
    text: `Handed in ${days ? `${count(days, 'day')} ` : ''}late, which costs ${percent}% of the maximum.`,
  };
}
