import { InputError } from '@gamemark/engine';
import yargs from 'yargs';
import { version } from '../../../package.json';
import { benchHangmanArguments, benchMastermindArguments } from './commands/bench-arguments.ts';
import {
  hintHangmanArguments,
  hintMastermindArguments,
  withoutDashedPattern,
} from './commands/hint-arguments.ts';
import { note } from './terminal.ts';

// A reader may close the pipe early, as `head` does. The command keeps its exit code.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const NAME_A_GAME = 'Name a game: mastermind or hangman.';

try {
  // Each handler imports its command when it runs, so that `--help` stays quick.
  await yargs(withoutDashedPattern(process.argv.slice(2)))
    .scriptName('gamemark-solve')
    .version(version)
    .locale('en')
    .command('bench', 'Play strategies against many secrets, and compare them', (games) =>
      games
        .command('mastermind', 'Compare Mastermind strategies', benchMastermindArguments, async (options) =>
          (await import('./commands/bench-mastermind.ts')).benchMastermind(options),
        )
        .command('hangman', 'Compare Hangman strategies', benchHangmanArguments, async (options) =>
          (await import('./commands/bench-hangman.ts')).benchHangman(options),
        )
        .demandCommand(1, NAME_A_GAME),
    )
    .command('hint', 'Give the best next guess for a game in progress', (games) =>
      games
        .command(
          'mastermind [turns..]',
          'Hint at a Mastermind code',
          hintMastermindArguments,
          async (options) => (await import('./commands/hint-mastermind.ts')).hintMastermind(options),
        )
        .command(
          'hangman <pattern> [missed..]',
          'Hint at a Hangman letter',
          hintHangmanArguments,
          async (options) => (await import('./commands/hint-hangman.ts')).hintHangman(options),
        )
        .demandCommand(1, NAME_A_GAME),
    )
    .example('$0 bench mastermind', 'Compare the quick strategies on 5 holes and 6 colours')
    .example('$0 hint hangman _a__e rst', 'What to guess after missing r, s and t')
    .demandCommand(1, 'Name a command.')
    .recommendCommands()
    .strict()
    .alias('help', 'h')
    .wrap(Math.min(process.stdout.columns || 100, 100))
    .fail((message, error) => {
      if (error && error.name !== 'YError') throw error;
      throw new InputError(`${message}\nAdd --help to a command to see how to use it.`);
    })
    .parseAsync();
} catch (error) {
  note(`gamemark-solve: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = error instanceof InputError ? 2 : 3;
}
