import type { Argv } from 'yargs';

export interface RunOptions {
  assignment: string;
  path?: string;
  seed: number;
  launch: number;
}

export function runArguments(command: Argv): Argv<RunOptions> {
  const number = { type: 'number', default: 1, requiresArg: true } as const;
  return command
    .parserConfiguration({ 'duplicate-arguments-array': false })
    .positional('assignment', {
      type: 'string',
      demandOption: true,
      describe: 'A name, a file or its folder',
    })
    .positional('path', {
      type: 'string',
      describe: 'Your folder, zip or source file (default: this folder)',
    })
    .options({
      seed: { ...number, describe: 'The seed of the grading' },
      launch: { ...number, describe: 'The launch that the feedback names' },
    })
    .example('$0 run mastermind --launch 3', 'Play the program in this folder, with the secret of launch 3');
}
