import { commandLine } from '@gamemark/terminal/arguments';
import { runCommand } from '@gamemark/terminal/command';
import { benchHangmanArguments, benchMastermindArguments } from './commands/bench-arguments.ts';
import {
  hintHangmanArguments,
  hintMastermindArguments,
  withoutDashedPattern,
} from './commands/hint-arguments.ts';

const NAME_A_GAME = 'Name a game: mastermind or hangman.';

// Each handler imports its command when it runs, so that `--help` stays quick.
const parser = commandLine('gamemark-solve', withoutDashedPattern(process.argv.slice(2)))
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
  .example('$0 hint hangman _a__e rst', 'What to guess after missing r, s and t');

await runCommand('gamemark-solve', () => parser.parseAsync());
