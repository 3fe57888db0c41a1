import { productPath } from '@gamemark/games';
import { execa, type Options } from 'execa';

export function gamemark(args: string[], options: Pick<Options, 'cwd' | 'input' | 'env'> = {}) {
  return execa(process.execPath, [productPath('bin', 'gamemark.js'), ...args], { reject: false, ...options });
}
