// What a student bundle's launchers run: the usual commands, with the bundled assignment filled in.
import { pathToFileURL } from 'node:url';
import { productPath } from '@gamemark/assignments';

const [command = 'check', ...rest] = process.argv.slice(2);
const assignment = productPath('assignment.yaml');
const isPlay = command === 'play';
const filledIn = ['check', 'sample', 'list'].includes(command) ? [assignment] : [];
process.argv = [...process.argv.slice(0, 2), ...(isPlay ? [assignment] : [command, ...filledIn]), ...rest];
await import(pathToFileURL(productPath('bin', isPlay ? 'gamemark-play.js' : 'gamemark.js')).href);
