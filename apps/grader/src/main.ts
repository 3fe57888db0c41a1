import { InputError } from '@gamemark/engine';
import yargs from 'yargs';
import { version } from '../../../package.json';
import {
  bundleArguments,
  initArguments,
  recordArguments,
  sampleArguments,
  validateArguments,
} from './commands/authoring-arguments.ts';
import { checkArguments } from './commands/check-arguments.ts';
import { gradeArguments } from './commands/grade-arguments.ts';
import { runArguments } from './commands/run-arguments.ts';
import { workerArguments } from './commands/worker-arguments.ts';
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
      'sample <assignment> [path]',
      "See your program beside the handout's sample dialogue",
      sampleArguments,
      async (options) => (await import('./commands/sample.ts')).sample(options),
    )
    .command(
      'run <assignment> [path]',
      'Play your program by hand, with the secret that your feedback names',
      runArguments,
      async (options) => (await import('./commands/run.ts')).run(options),
    )
    .command(
      'list [assignment]',
      "Show the built-in assignments, or one assignment's rubric",
      (command) =>
        command.positional('assignment', { type: 'string', describe: 'A name, a file or its folder' }),
      async (options) => (await import('./commands/list.ts')).list(options),
    )
    .command(
      'grade <assignment> <downloads..>',
      'Grade a class folder or an LMS download',
      gradeArguments,
      async (options) => (await import('./commands/grade.ts')).grade(options),
    )
    .command('worker', 'Grade the jobs that "grade --queue" sends', workerArguments, async (options) =>
      (await import('./commands/worker.ts')).worker(options),
    )
    .command('doctor', 'Try each language and the sandbox on this machine', {}, async () =>
      (await import('./commands/doctor.ts')).doctor(),
    )
    .command(
      'init [folder]',
      'Write a starter for an assignment of your own',
      initArguments,
      async (options) => (await import('./commands/init.ts')).init(options),
    )
    .command(
      'record <assignment> [path]',
      'Type into your solution, and save the dialogue',
      recordArguments,
      async (options) => (await import('./commands/record.ts')).record(options),
    )
    .command(
      'validate <assignment> [path]',
      'Check an assignment file, its samples and your solution',
      validateArguments,
      async (options) => (await import('./commands/validate.ts')).validate(options),
    )
    .command(
      'bundle <kind> <assignment>',
      'Write a zip that holds this grader and an assignment',
      bundleArguments,
      async (options) => (await import('./commands/bundle.ts')).bundle(options),
    )
    .command('play [rest..]', false, {}, () => {
      throw new InputError('To play a game, type "gamemark-play", as in "gamemark-play hangman".');
    })
    .demandCommand(1, 'Name a command.')
    .recommendCommands()
    .strict()
    .alias('help', 'h')
    .wrap(Math.min(process.stdout.columns || 100, 100))
    .fail((message, error, parser) => {
      if (error && error.name !== 'YError') throw error;
      let usage = '';
      parser.showHelp((help) => {
        [usage = ''] = help.split('\n');
      });
      const cause = message.replace(/^Not enough non-option arguments.*/, 'Something is missing.');
      throw new InputError(
        `${cause}\nUsage: ${usage}\nRun "gamemark --help", or add --help to a command, to see how to use it.`,
      );
    })
    .parseAsync();
} catch (error) {
  const message = error instanceof Error ? error.message : String(error);
  // A queue's address, typed in the wrong place, is quoted back with its password.
  process.stderr.write(`gamemark: ${plainText(message.replace(/(rediss?:\/+)\S*@/gi, '$1'))}\n`);
  process.exitCode = error instanceof InputError ? 2 : 3;
}
