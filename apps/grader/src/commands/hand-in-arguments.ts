import type { Argv } from 'yargs';

/** The arguments of a command that works on one student's own files. */
export function handInArguments(
  command: Argv,
): Argv<{ assignment: string; path: string | undefined; entry: string | undefined }> {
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
    .option('entry', {
      type: 'string',
      requiresArg: true,
      describe: 'The file to start, if you have several programs',
    });
}
