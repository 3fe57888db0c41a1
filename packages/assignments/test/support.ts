import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { productPath } from '@gamemark/games';
import { onTestFinished } from 'vitest';
import { loadAssignment } from '../src/load.ts';

type Files = Record<string, string | Uint8Array>;

/** A folder named "lab" that is removed after the test. */
export function folderWith(files: Files) {
  const root = mkdtempSync(join(tmpdir(), 'gamemark-lab-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const folder = join(root, 'lab');
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function load(yaml: string | Uint8Array, files: Files = {}) {
  return loadAssignment(folderWith({ 'assignment.yaml': yaml, ...files }));
}

export function example(name: string, ...parts: string[]) {
  return productPath('fixtures', 'examples', name, ...parts);
}
