import type { Argv } from 'yargs';
import { handInArguments } from './hand-in-arguments.ts';

export interface RunOptions {
  assignment: string;
  path?: string;
  entry?: string;
  seed: number;
  launch: number;
}

export function runArguments(command: Argv): Argv<RunOptions> {
  const number = { type: 'number', default: 1, requiresArg: true } as const;
  return handInArguments(command)
    .options({
      seed: { ...number, describe: 'The seed of the grading' },
      launch: { ...number, describe: 'The launch that the feedback names' },
    })
    .example('$0 run mastermind --launch 3', 'Play the program in this folder, with the secret of launch 3');
}
