import { type Board, formatCode, hasRepeats } from '@gamemark/engine/mastermind';
import type { PreparedStrategy } from '../bench/benchmark.ts';
import { codeOf, numberedColors } from '../mastermind/codes.ts';
import { MASTERMIND_STRATEGIES } from '../mastermind/strategies.ts';
import { effortWithin, refuseIfTooSlow } from '../mastermind/time-limits.ts';
import { checkedBoard, workloadOf } from '../mastermind/workload.ts';
import { bench } from './bench.ts';
import type { BenchMastermindOptions } from './bench-arguments.ts';
import { builtIn, moduleNamed } from './strategy-names.ts';

/** What `search` may spend of one core's time when no effort is given. */
const SEARCH_SECONDS = 60;

export function benchMastermind(options: BenchMastermindOptions): Promise<void> {
  const board = checkedBoard(options);
  const setup = { board, guessLimit: options.guesses ?? null };
  const workload = workloadOf(board, options.games);

  function prepare(name: string): PreparedStrategy {
    const file = moduleNamed(name);
    const tables = 25 + workload.codes * (30 + 9 * board.holes) * 1e-6;
    if (file)
      return {
        match: { game: 'mastermind', setup, strategy: { file } },
        seconds: undefined,
        megabytes: tables,
      };
    const { seconds } = builtIn(name, MASTERMIND_STRATEGIES);
    const effort = options.effort ?? Math.max(1, effortWithin(SEARCH_SECONDS, workload));
    if (!options.force) refuseIfTooSlow(name, workload, effort);
    return {
      match: { game: 'mastermind', setup, strategy: name === 'search' ? { name, effort } : { name } },
      seconds: seconds(workload, effort),
      megabytes: name === 'search' || name === 'optimal' ? tables + 50 : tables,
    };
  }

  return bench(
    {
      game: 'mastermind',
      rules: { ...board, guessLimit: setup.guessLimit },
      secrets: allSecrets(board, workload.codes),
      nameOf: (secret) => formatCode(codeOf(secret, board), numberedColors(options.firstColor)),
      usualStrategies: ['simple', 'random', 'knuth', 'entropy', 'expected-size', 'most-parts'],
      prepare,
    },
    options,
  );
}

function allSecrets(board: Board, codes: number): Int32Array {
  const all = new Int32Array(codes).map((_, code) => code);
  return board.repeats ? all : all.filter((code) => !hasRepeats(codeOf(code, board)));
}
