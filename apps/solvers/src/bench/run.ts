import { availableParallelism } from 'node:os';
import { seededRandom } from '@gamemark/engine';
import { showProgress } from '@gamemark/terminal/progress';
import { playGames } from '../play/play-games.ts';
import { type Thread, thisThread } from '../play/thread.ts';
import { StrategyFault } from '../strategy/fault.ts';
import type { Benchmark, PreparedStrategy } from './benchmark.ts';
import type { Report, Settings } from './report.ts';
import { summarize } from './summarize.ts';

export interface RunOptions {
  jobs?: number;
  moveTimeout: number;
}

/** Below this, starting workers and warming them up costs more than they save. */
const SECONDS_WORTH_THREADS = 0.5;
const MEGABYTES_FOR_THREADS = 330;

export async function runBenchmark(
  benchmark: Benchmark,
  entries: Map<string, PreparedStrategy>,
  settings: Settings,
  options: RunOptions,
): Promise<Report> {
  const report: Report = { schema: 1, game: benchmark.game, settings, results: [], faults: [] };
  const secrets = drawSecrets(benchmark.secrets, settings);
  const isEverySecret = settings.games === 'all' && settings.holdOut === undefined;
  for (const [strategy, entry] of entries) {
    const started = performance.now();
    let played = 0;
    const stopProgress = showProgress(
      (seconds) => progressText(strategy, played, seconds),
      () => played,
    );
    try {
      const threads = await threadsFor(entry, options);
      const { outcomes, deterministic } = await playGames(threads, secrets, settings.seed, (fraction) => {
        played = fraction;
      });
      const figures = summarize(benchmark, secrets, outcomes, isEverySecret && deterministic);
      const effort = 'name' in entry.match.strategy ? entry.match.strategy.effort : undefined;
      report.results.push({
        strategy,
        effort,
        ...figures,
        seconds: Math.round(performance.now() - started) / 1000,
      });
    } catch (error) {
      if (!(error instanceof StrategyFault)) throw error;
      report.faults.push({ strategy, kind: error.kind, message: error.message });
    } finally {
      stopProgress();
    }
  }
  return report;
}

function progressText(strategy: string, played: number, seconds: number): string {
  const state =
    played === 0 ? 'working on the first moves' : `${Math.floor(100 * played)} % of the games played`;
  return `${strategy}: ${state}, ${Math.round(seconds)} s`;
}

function drawSecrets(all: Int32Array, { games, seed }: Settings): Int32Array {
  if (games === 'all') return all;
  const random = seededRandom(seed);
  return new Int32Array(games).map(() => random.pick(all));
}

async function threadsFor(
  { match, seconds, megabytes }: PreparedStrategy,
  { jobs, moveTimeout }: RunOptions,
): Promise<Thread[]> {
  // A user's module always gets workers, because only a worker can be stopped when it hangs.
  if (seconds !== undefined && seconds < SECONDS_WORTH_THREADS) return [thisThread(match)];
  const { workerThread } = await import('../play/worker-thread.ts');
  const affordable = Math.max(1, Math.floor(MEGABYTES_FOR_THREADS / megabytes));
  const length = jobs ?? Math.min(availableParallelism(), affordable);
  return Array.from({ length }, () => workerThread(match, moveTimeout));
}
