import { givenOnce, TEXT } from '@gamemark/terminal/arguments';
import type { Argv } from 'yargs';
import type { Split } from '../hangman/hold-out.ts';
import { FORMATS, type FormatName } from '../report/formats.ts';
import type { BoardOptions, WordOptions } from './shared-arguments.ts';
import { boardArguments, wholeNumber, wordArguments } from './shared-arguments.ts';

export interface BenchOptions {
  strategy?: string[];
  games?: number;
  seed: number;
  jobs?: number;
  moveTimeout: number;
  format: FormatName;
  out?: string[];
  baseline?: string;
}

export type BenchMastermindOptions = BenchOptions & BoardOptions & { guesses?: number };
export type BenchHangmanOptions = BenchOptions & WordOptions & { holdOut?: number; split?: Split };

export function benchMastermindArguments(command: Argv): Argv<BenchMastermindOptions> {
  const names = 'simple, random, knuth, entropy, expected-size, most-parts, search, optimal';
  return boardArguments(benchArguments(command, names))
    .option(
      'guesses',
      wholeNumber('guesses', 'The game is lost after this many (default: no limit)', 1, 1000),
    )
    .example('$0 bench mastermind --holes 4 --strategy knuth optimal', '');
}

export function benchHangmanArguments(command: Argv): Argv<BenchHangmanOptions> {
  return wordArguments(benchArguments(command, 'frequency, candidates, entropy, search, ngram'))
    .option('hold-out', {
      ...TEXT,
      describe: "Take this share, such as 0.1, out of the solver's list, and play those words",
      coerce: parseShare,
    })
    .option('split', {
      choices: ['word', 'family'] as const,
      implies: 'hold-out',
      describe: 'Hold out single words (the default), or words with their inflections',
    })
    .check(givenOnce('words', 'split'))
    .example('$0 bench hangman --misses 6 --hold-out 0.1 --strategy ngram', '');
}

function benchArguments(command: Argv, strategies: string): Argv<BenchOptions> {
  return command
    .options({
      strategy: {
        ...TEXT,
        array: true,
        describe: `Any of ${strategies}, or the path of your own module (default: the quick ones)`,
      },
      all: { type: 'boolean', conflicts: 'games', describe: 'Play every secret once (the default)' },
      games: wholeNumber('games', 'Play this many secrets, drawn at random', 1, 10_000_000),
      seed: { ...wholeNumber('seed', 'Fixes everything that is random', 0, 2 ** 32 - 1), default: 1 },
      jobs: wholeNumber('jobs', 'Threads; results do not depend on it (default: as many as pay)', 1, 64),
      'move-timeout': {
        ...wholeNumber('move-timeout', 'Seconds that your module may take over a move', 1, 86_400),
        default: 10,
      },
      format: { choices: Object.keys(FORMATS) as FormatName[], default: 'table', describe: 'What to print' },
      out: { ...TEXT, array: true, describe: 'Also write these files; each ending picks a format' },
      baseline: { ...TEXT, describe: 'An earlier JSON report; exit with 1 if a strategy now plays worse' },
    })
    .check(givenOnce('format', 'baseline')) as unknown as Argv<BenchOptions>;
}

function parseShare(given: unknown): number {
  const text = String(given);
  const share = text.endsWith('%') ? Number(text.slice(0, -1)) / 100 : Number(text);
  if (share > 0 && share < 1) return share;
  throw new Error(`--hold-out takes a share between 0 and 1, such as 0.1 or 10%, not "${text}".`);
}
