import { givenOnce, TEXT } from '@gamemark/terminal/arguments';
import type { Argv } from 'yargs';
import { type BoardOptions, boardArguments, type WordOptions, wordArguments } from './shared-arguments.ts';

export interface HintOptions {
  strategy?: string;
  format: 'text' | 'json';
}

export type HintMastermindOptions = HintOptions & BoardOptions & { turns?: string[] };
export type HintHangmanOptions = HintOptions & WordOptions & { pattern: string; missed?: string[] };

export function hintMastermindArguments(command: Argv): Argv<HintMastermindOptions> {
  return boardArguments(hintArguments(command))
    .positional('turns', { type: 'string', array: true, describe: 'Each turn so far, as GUESS=PERFECT,GOOD' })
    .example('$0 hint mastermind 00112=1,2 "0 1 3 3 4=2,0"', '');
}

export function hintHangmanArguments(command: Argv): Argv<HintHangmanOptions> {
  return wordArguments(hintArguments(command))
    .positional('pattern', {
      type: 'string',
      demandOption: true,
      describe: 'The word, with _ or - for each blank',
    })
    .positional('missed', { type: 'string', array: true, describe: 'The letters that missed' })
    .check(givenOnce('words'))
    .example('$0 hint hangman _a__e rst', '');
}

/** Many games draw blanks as dashes, and yargs would take `-a--e` for flags. */
export function withoutDashedPattern(words: string[]): string[] {
  const [command, game, pattern = ''] = words;
  const isFlag = /^(-h|--(help|version|strategy|format|words|misses|effort))$/.test(pattern);
  const isPattern = command === 'hint' && game === 'hangman' && /^[-\p{L} ]+$/u.test(pattern) && !isFlag;
  return isPattern ? words.with(2, pattern.replaceAll('-', '_')) : words;
}

function hintArguments(command: Argv): Argv<HintOptions> {
  return command
    .option('strategy', {
      ...TEXT,
      describe: 'A built-in strategy (default: the best that answers in seconds)',
    })
    .option('format', {
      choices: ['text', 'json'] as const,
      default: 'text' as const,
      describe: 'What to print',
    })
    .check(givenOnce('strategy', 'format'));
}
