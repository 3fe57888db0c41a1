import type { Report } from '../bench/report.ts';
import { titleOf } from './view.ts';

export function renderJson(report: Report): string {
  return asJson(report);
}

/** For github-action-benchmark's `customSmallerIsBetter`. Time is left in `extra`, where it raises no alert. */
export function renderGithubBenchmark(report: Report): string {
  return asJson(
    report.results.map((result) => {
      const [unit, value, [low, high]] =
        report.game === 'hangman'
          ? ([
              '% of games lost',
              100 * (1 - result.winRate),
              result.winRateInterval.map((rate) => 100 * rate),
            ] as const)
          : (['guesses per game', result.meanGuesses, result.meanGuessesInterval] as const);
      return {
        name: `${titleOf(report)}: ${result.strategy}`,
        unit,
        value,
        ...(!result.exact && { range: `± ${(((high ?? 0) - (low ?? 0)) / 2).toFixed(4)}` }),
        extra: `${result.games} games in ${result.seconds} s`,
      };
    }),
  );
}

function asJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
