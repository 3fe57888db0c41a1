import { InputError } from '@gamemark/engine';
import yargs from 'yargs';
import { version } from '../../../package.json';
import { BUNDLE_KINDS, type BundleKindName } from './bundle/kinds.ts';
import { checkArguments } from './commands/check-arguments.ts';
import { gradeArguments } from './commands/grade-arguments.ts';
import { plainText } from './report/plain-text.ts';

// A reader may close the pipe early, as `head` does. The command still tidies up and keeps its exit code.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

try {
  // Each handler imports its command when it runs, so that `--help` stays quick.
  await yargs(process.argv.slice(2))
    .scriptName('gamemark')
    .version(version)
    .locale('en')
    .command(
      'check <assignment> [path]',
      'Check your own program, and see what to fix first',
      checkArguments,
      async (options) => (await import('./commands/check.ts')).check(options),
    )
    .command(
      'list [assignment]',
      "Show the built-in assignments, or one assignment's rubric",
      (command) =>
        command.positional('assignment', { type: 'string', describe: 'A name, a file or its folder' }),
      async (options) => (await import('./commands/list.ts')).list(options),
    )
    .command(
      'bundle <kind> <assignment>',
      'Write a zip that holds this grader and an assignment',
      (command) =>
        command
          .positional('kind', { choices: Object.keys(BUNDLE_KINDS) as BundleKindName[], demandOption: true })
          .positional('assignment', {
            type: 'string',
            demandOption: true,
            describe: 'A name, a file or its folder',
          })
          .option('out', {
            type: 'string',
            requiresArg: true,
            describe: 'The zip to write, or a folder for it',
          }),
      async (options) => (await import('./commands/bundle.ts')).bundle(options),
    )
    .command(
      'grade <assignment> <downloads..>',
      'Grade a class folder or an LMS download',
      gradeArguments,
      async (options) => (await import('./commands/grade.ts')).grade(options),
    )
    .command('doctor', 'Try each language and the sandbox on this machine', {}, async () =>
      (await import('./commands/doctor.ts')).doctor(),
    )
    .demandCommand(1, 'Name a command.')
    .recommendCommands()
    .strict()
    .alias('help', 'h')
    .wrap(Math.min(process.stdout.columns || 100, 100))
    .fail((message, error) => {
      if (error && error.name !== 'YError') throw error;
      throw new InputError(
        `${message}\nRun "gamemark --help", or add --help to a command, to see how to use it.`,
      );
    })
    .parseAsync();
} catch (error) {
  process.stderr.write(`gamemark: ${plainText(error instanceof Error ? error.message : String(error))}\n`);
  process.exitCode = error instanceof InputError ? 2 : 3;
}
