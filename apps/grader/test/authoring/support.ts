import { productPath } from '@gamemark/assignments';
import { execa, type Options } from 'execa';

export { folderWith, load } from '../../../../packages/assignments/test/support.ts';

export function example(name: string, ...parts: string[]) {
  return productPath('fixtures', 'examples', name, ...parts);
}

export function gamemark(args: string[], options: Pick<Options, 'cwd' | 'input' | 'env'> = {}) {
  return execa(process.execPath, [productPath('bin', 'gamemark.js'), ...args], { reject: false, ...options });
}
