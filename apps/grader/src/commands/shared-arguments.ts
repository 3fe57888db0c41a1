import { InputError } from '@gamemark/engine';
import { NUMBER, TEXT } from '@gamemark/terminal/arguments';
import type { Argv } from 'yargs';

export const ASSIGNMENT = {
  type: 'string',
  demandOption: true,
  describe: 'A name, a file or its folder',
} as const;
export const JOBS = {
  ...NUMBER,
  defaultDescription: 'three for each core',
  describe: 'Submissions to grade at once',
};

export function lastOptionWins(command: Argv): Argv {
  return command.parserConfiguration({ 'duplicate-arguments-array': false });
}

/** The arguments of a command that works on one student's own files. */
export function handInArguments(command: Argv): Argv<{ assignment: string; path?: string; entry?: string }> {
  return lastOptionWins(command)
    .positional('assignment', ASSIGNMENT)
    .positional('path', {
      type: 'string',
      describe: 'Your folder, zip or source file (default: this folder)',
    })
    .option('entry', { ...TEXT, describe: 'The file to start, if you have several programs' });
}

export function checkNumbers({ seed = 1, jobs = 1 }: { seed?: number; jobs?: number }): true {
  if (!Number.isSafeInteger(seed)) throw new InputError('--seed must be a whole number, such as 7.');
  if (!Number.isInteger(jobs) || jobs < 1) throw new InputError('--jobs must be a whole number, 1 or more.');
  return true;
}
