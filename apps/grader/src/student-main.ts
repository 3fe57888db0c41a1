// What a student bundle's launchers run: the usual commands, with the bundled assignment filled in.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { productPath } from '@gamemark/games';

const typed = process.argv.slice(2);
const [first = ''] = typed;

if (['--help', '-h', 'help'].includes(first)) {
  process.stdout.write(readFileSync(productPath('..', 'README.txt')));
} else {
  const isCommandLeftOut = first === '' || (first.startsWith('-') && first !== '--version');
  const [command = '', ...rest] = isCommandLeftOut ? ['check', ...typed] : typed;
  const assignment = productPath('assignment.yaml');
  // So that feedback can say what to type.
  const folder = relative('.', productPath('..')) || '.';
  const launcher = process.platform === 'win32' ? `.\\${folder}\\gamemark.cmd` : `${folder}/gamemark.sh`;
  const word = launcher.includes(' ') ? `"${launcher}"` : launcher;
  process.env.GAMEMARK_LAUNCHER = process.platform === 'win32' ? word : `sh ${word}`;
  const isPlay = command === 'play';
  const filledIn = ['check', 'sample', 'run', 'list'].includes(command) ? [assignment] : [];
  process.argv = [...process.argv.slice(0, 2), ...(isPlay ? [assignment] : [command, ...filledIn]), ...rest];
  await import(pathToFileURL(productPath('bin', isPlay ? 'gamemark-play.js' : 'gamemark.js')).href);
}
