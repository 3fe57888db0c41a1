import { InputError } from '@gamemark/engine';
import yargs, { type Argv } from 'yargs';
import { version } from '../../../package.json';

const WIDEST_HELP = 100;

/** A parser for a command with subcommands, which reports wrong usage as an `InputError`. */
export function commandLine(name: string, args: readonly string[]): Argv {
  return yargs(args)
    .scriptName(name)
    .version(version)
    .locale('en')
    .demandCommand(1, 'Name a command.')
    .recommendCommands()
    .strict()
    .alias('help', 'h')
    .wrap(Math.min(process.stdout.columns || WIDEST_HELP, WIDEST_HELP))
    .fail((message, error, parser) => {
      if (error instanceof Error && error.name !== 'YError') throw error;
      let usage = '';
      parser.showHelp((help) => {
        [usage = ''] = help.split('\n');
      });
      const cause = message.replace(/^Not enough non-option arguments.*/, 'Something is missing.');
      throw new InputError(
        `${cause}\nUsage: ${usage}\nRun "${name} --help", or add --help to a command, to see how to use it.`,
      );
    });
}

/** yargs turns a repeated flag into a list, which only some flags can take. */
export function givenOnce(...flags: string[]): (options: Record<string, unknown>) => true | string {
  return (options) => {
    const repeated = flags.find((flag) => Array.isArray(options[flag]));
    return repeated === undefined || `--${repeated} can be given only once.`;
  };
}

export const TEXT = { type: 'string', requiresArg: true } as const;
export const NUMBER = { type: 'number', requiresArg: true } as const;
