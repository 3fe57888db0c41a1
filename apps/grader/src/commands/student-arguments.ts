import { NUMBER, TEXT } from '@gamemark/terminal/arguments';
import type { Argv } from 'yargs';
import { FORMATS, type FormatName } from '../publish/formats.ts';
import type { OwnProgram } from './own-runner.ts';
import { checkNumbers, handInArguments } from './shared-arguments.ts';

export interface CheckOptions extends OwnProgram {
  assignment: string;
  format: FormatName;
  seed: number;
  only?: string;
  full?: boolean;
  watch?: boolean;
}

export function checkArguments(command: Argv): Argv<CheckOptions> {
  return handInArguments(command)
    .options({
      cmd: { ...TEXT, describe: 'Run this command, as typed, in place of building your files' },
      only: { ...TEXT, describe: 'Show one check in full, by its id' },
      full: { type: 'boolean', describe: 'Show every check in full' },
      watch: { type: 'boolean', describe: 'Check again whenever you save a file' },
      format: {
        choices: Object.keys(FORMATS) as FormatName[],
        default: 'text' as FormatName,
        requiresArg: true,
        describe: 'How to print the result',
      },
      seed: { ...NUMBER, default: 1, describe: "Decides your program's draws and our guesses" },
    })
    .check(checkNumbers)
    .example('$0 check mastermind', 'Check the program in this folder')
    .example('$0 check hangman --cmd "ruby game.rb"', 'Check a program in any other language');
}

export interface RunOptions {
  assignment: string;
  path?: string;
  entry?: string;
  seed: number;
  launch: number;
}

export function runArguments(command: Argv): Argv<RunOptions> {
  return handInArguments(command)
    .options({
      seed: { ...NUMBER, default: 1, describe: 'The seed of the grading' },
      launch: { ...NUMBER, default: 1, describe: 'The launch that the feedback names' },
    })
    .check(checkNumbers)
    .example('$0 run mastermind --launch 3', 'Play the program in this folder, with the secret of launch 3');
}
