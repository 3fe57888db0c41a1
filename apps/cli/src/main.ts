import { runCommand } from '@gamemark/terminal/command';
import { version } from '../../../package.json';
import { readOptions, usage } from './options.ts';
import { playAtConsole } from './play.ts';
import { startGame } from './start-game.ts';

await runCommand('gamemark-play', async () => {
  const options = readOptions(process.argv.slice(2));
  if (options === 'help') process.stdout.write(usage());
  else if (options === 'version') process.stdout.write(`${version}\n`);
  else await playAtConsole(await startGame(options));
});
