import { InputError } from '@gamemark/engine';
import { commandLine } from '@gamemark/terminal/arguments';
import { runCommand } from '@gamemark/terminal/command';
import {
  bundleArguments,
  initArguments,
  recordArguments,
  sampleArguments,
  validateArguments,
} from './commands/authoring-arguments.ts';
import { gradeArguments } from './commands/grade-arguments.ts';
import { ASSIGNMENT } from './commands/shared-arguments.ts';
import { checkArguments, runArguments } from './commands/student-arguments.ts';
import { workerArguments } from './commands/worker-arguments.ts';

// Each handler imports its command when it runs, so that `--help` stays quick.
const parser = commandLine('gamemark', process.argv.slice(2))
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
    (command) => command.positional('assignment', { ...ASSIGNMENT, demandOption: false }),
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
  .command('init [folder]', 'Write a starter for an assignment of your own', initArguments, async (options) =>
    (await import('./commands/init.ts')).init(options),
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
  });

await runCommand('gamemark', () => parser.parseAsync());
