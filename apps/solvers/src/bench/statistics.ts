import type { Histogram, Interval } from './report.ts';

/** 95 % of a normal distribution lies within this many standard deviations. */
const Z = 1.959964;

export interface Spread {
  total: number;
  mean: number;
  interval: Interval;
  max: number;
  histogram: Histogram;
}

/** `counts[value]` is the number of games that had that value. */
export function spreadOf(counts: readonly number[], exact: boolean): Spread {
  const sumOf = (term: (value: number) => number): number =>
    counts.reduce((sum, count, value) => sum + count * term(value), 0);
  const games = sumOf(() => 1);
  const total = sumOf((value) => value);
  const mean = total / games;
  const variance = sumOf((value) => (value - mean) ** 2) / Math.max(games - 1, 1);
  const margin = exact ? 0 : studentsT(Math.max(games - 1, 1)) * Math.sqrt(variance / games);
  return {
    total,
    mean,
    interval: [Math.max(0, mean - margin), mean + margin],
    max: counts.length - 1,
    histogram: Object.fromEntries(Object.entries(counts)),
  };
}

/** Wilson's interval, which stays honest when nearly every game is won. */
export function winInterval(wins: number, games: number, exact: boolean): Interval {
  if (exact) return [wins / games, wins / games];
  const centre = (wins + Z ** 2 / 2) / (games + Z ** 2);
  const margin = (Z / (games + Z ** 2)) * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4);
  return [wins === 0 ? 0 : centre - margin, wins === games ? 1 : centre + margin];
}

/** The two-sided 95 % point: tabled where the Cornish-Fisher series is poor, and within 0.3 % after that. */
function studentsT(freedom: number): number {
  const series = Z + (Z ** 3 + Z) / (4 * freedom) + (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / (96 * freedom ** 2);
  return [12.706, 4.303, 3.182, 2.776, 2.571, 2.447][freedom - 1] ?? series;
}
