import { InputError } from '@gamemark/engine';
import yargs from 'yargs';
import { version } from '../../../package.json';

try {
  await yargs(process.argv.slice(2))
    .scriptName('gamemark')
    .version(version)
    .locale('en')
    .demandCommand(1, 'Name a command.')
    .recommendCommands()
    .strict()
    .fail((message, error) => {
      throw error ?? new InputError(`${message}\nRun "gamemark --help" for the commands.`);
    })
    .parseAsync();
} catch (error) {
  const isInput = error instanceof InputError;
  process.stderr.write(`gamemark: ${error instanceof Error ? error.message : error}\n`);
  process.exitCode = isInput ? 2 : 3;
}
