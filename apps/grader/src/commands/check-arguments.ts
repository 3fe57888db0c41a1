import type { Argv } from 'yargs';
import { FORMATS, type FormatName } from '../report/formats.ts';
import { handInArguments } from './hand-in-arguments.ts';
import type { OwnProgram } from './own-workshop.ts';

export interface CheckOptions extends OwnProgram {
  assignment: string;
  format: FormatName;
  seed: number;
  only?: string;
  full?: boolean;
  watch?: boolean;
}

export function checkArguments(command: Argv): Argv<CheckOptions> {
  const text = { type: 'string', requiresArg: true } as const;
  return handInArguments(command)
    .options({
      cmd: { ...text, describe: 'Run this command, as typed, in place of building your files' },
      only: { ...text, describe: 'Show one check in full, by its id' },
      full: { type: 'boolean', describe: 'Show every check in full' },
      watch: { type: 'boolean', describe: 'Check again whenever you save a file' },
      format: {
        choices: Object.keys(FORMATS) as FormatName[],
        default: 'text' as FormatName,
        requiresArg: true,
        describe: 'How to print the result',
      },
      seed: {
        type: 'number',
        default: 1,
        requiresArg: true,
        describe: "Decides your program's draws and our guesses",
      },
    })
    .example('$0 check mastermind', 'Check the program in this folder')
    .example('$0 check hangman --cmd "ruby game.rb"', 'Check a program in any other language');
}
