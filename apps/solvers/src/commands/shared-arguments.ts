import { TEXT } from '@gamemark/terminal/arguments';
import type { Argv } from 'yargs';

export interface BoardOptions {
  holes: number;
  colors: number;
  repeats: boolean;
  firstColor: number;
  effort?: number;
  force: boolean;
}

export interface WordOptions {
  words?: string;
  misses: number;
  effort?: number;
}

interface NumberOption {
  requiresArg: true;
  describe: string;
  coerce(given: unknown): number;
}

/** Has no yargs type, as a `number` would turn a typo into NaN before an error could quote it. */
export function wholeNumber(flag: string, describe: string, least: number, most: number): NumberOption {
  return {
    requiresArg: true,
    describe,
    coerce(given) {
      const number = Number(String(given).replaceAll('_', '') || Number.NaN);
      if (Number.isInteger(number) && number >= least && number <= most) return number;
      throw new Error(`--${flag} takes one whole number from ${least} to ${most}, not "${given}".`);
    },
  };
}

/** The defaults are the rules of the Mastermind assignment. */
export function boardArguments<Before>(command: Argv<Before>): Argv<Before & BoardOptions> {
  return command.options({
    holes: { ...wholeNumber('holes', 'Pegs in a code', 1, 20), default: 5 },
    colors: { ...wholeNumber('colors', 'Colours to choose from', 1, 255), default: 6, alias: 'colours' },
    repeats: { type: 'boolean', default: true, describe: 'Secrets may repeat a colour (or --no-repeats)' },
    'first-color': { ...wholeNumber('first-color', 'The number of the first colour', 0, 1), default: 0 },
    effort: wholeNumber(
      'effort',
      'Guesses that search tries in each position (50, fewer on large boards)',
      1,
      1000,
    ),
    force: { type: 'boolean', default: false, describe: 'Start even if it would take too long' },
  }) as unknown as Argv<Before & BoardOptions>;
}

/** The defaults are the rules of the Hangman assignment. */
export function wordArguments<Before>(command: Argv<Before>): Argv<Before & WordOptions> {
  return command.options({
    words: { ...TEXT, describe: 'A word list, one word a line (default: ours)' },
    misses: { ...wholeNumber('misses', 'The game is lost on this miss', 1, 100), default: 5 },
    effort: wholeNumber('effort', 'Letters that search tries in each position (6)', 1, 100),
  }) as Argv<Before & WordOptions>;
}
