import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { productPath } from '@gamemark/games';
import { digestOf } from '../../store/digest.ts';

/** A digest of the grader's own code and dictionary, which changes with any build that could grade differently. */
export function graderBuild(): string {
  const files = [productPath('dist'), productPath('fixtures', 'words')]
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder, { withFileTypes: true })
        .filter((child) => child.isFile())
        .map(({ name }) => join(folder, name))
        .sort(),
    );
  return digestOf(...files.map((file) => readFileSync(file)));
}
