import { InputError } from '@gamemark/engine';
import { version } from '../../../package.json';
import { readOptions, usage } from './options.ts';
import { playAtConsole } from './play.ts';
import { startGame } from './start-game.ts';

try {
  const options = readOptions(process.argv.slice(2));
  if (options === 'help') process.stdout.write(usage());
  else if (options === 'version') process.stdout.write(`${version}\n`);
  else await playAtConsole(await startGame(options));
} catch (error) {
  process.stderr.write(`gamemark-play: ${error instanceof Error ? error.message : error}\n`);
  process.exitCode = error instanceof InputError ? 2 : 3;
}
