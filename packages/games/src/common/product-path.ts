import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path inside the product, whether this code runs from its source or from the bundle. */
export function productPath(...parts: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'bin', 'gamemark.js')) && dirname(folder) !== folder)
    folder = dirname(folder);
  return join(folder, ...parts);
}
