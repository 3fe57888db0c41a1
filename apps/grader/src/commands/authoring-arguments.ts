import { NUMBER, TEXT } from '@gamemark/terminal/arguments';
import type { Argv } from 'yargs';
import { BUNDLE_KINDS, type BundleKindName } from '../publish/zips/bundle-kinds.ts';
import type { BundleOptions } from './bundle.ts';
import type { OwnProgram } from './own-runner.ts';
import type { RecordOptions } from './record.ts';
import { ASSIGNMENT, handInArguments, lastOptionWins } from './shared-arguments.ts';

const CMD = { ...TEXT, describe: 'Run this command, as typed, in place of building the files' } as const;
const SOLUTION = 'Your solution (default: the "solution" folder beside the assignment file)';

export function sampleArguments(command: Argv): Argv<OwnProgram & { assignment: string }> {
  return handInArguments(command).option('cmd', CMD);
}

export function validateArguments(command: Argv): Argv<OwnProgram & { assignment: string }> {
  return solutionArguments(command);
}

export function recordArguments(command: Argv): Argv<RecordOptions> {
  return solutionArguments(command).options({
    name: { ...TEXT, describe: "The dialogue's file name" },
    points: { ...NUMBER, describe: 'What it is worth (default: 10)' },
    hidden: { type: 'boolean', describe: 'Keep it from students' },
  });
}

export function initArguments(command: Argv): Argv<{ folder: string; from: string }> {
  return lastOptionWins(command)
    .positional('folder', { type: 'string', default: '.', describe: 'Where to write it' })
    .option('from', {
      ...TEXT,
      default: 'hangman',
      describe: 'A built-in assignment, or "dialogues" for any other program',
    });
}

export function bundleArguments(command: Argv): Argv<BundleOptions> {
  return lastOptionWins(command)
    .positional('kind', { choices: Object.keys(BUNDLE_KINDS) as BundleKindName[], demandOption: true })
    .positional('assignment', ASSIGNMENT)
    .option('out', { ...TEXT, describe: 'The zip to write, or a folder for it' });
}

function solutionArguments(command: Argv): Argv<OwnProgram & { assignment: string }> {
  return lastOptionWins(command)
    .positional('assignment', ASSIGNMENT)
    .positional('path', { type: 'string', describe: SOLUTION })
    .option('cmd', CMD);
}
