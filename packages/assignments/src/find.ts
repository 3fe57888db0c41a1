import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@gamemark/engine';
import { suggest } from '@gamemark/games';
import { builtInFile, builtInNames } from './built-ins.ts';

/** The file that a name or path stands for. A built-in's name wins over a folder of that name. */
export function assignmentFile(nameOrPath: string, path = nameOrPath): string {
  const names = builtInNames();
  if (names.includes(nameOrPath)) return builtInFile(nameOrPath);
  if (!existsSync(path)) {
    if (names.includes(nameOrPath.toLowerCase())) return builtInFile(nameOrPath.toLowerCase());
    const advice = /[\\/.]/.test(nameOrPath) ? 'Check the path.' : suggest(nameOrPath, names);
    throw new InputError(`There is no built-in assignment, file or folder "${nameOrPath}". ${advice}`);
  }
  if (!statSync(path).isDirectory()) return path;
  const file = ['assignment.yaml', 'assignment.yml'].map((name) => join(path, name)).find(existsSync);
  if (!file)
    throw new InputError(
      `The folder "${nameOrPath}" has no assignment.yaml. ${nameItFirst()} "gamemark init" starts a new one.`,
    );
  return file;
}

export function nameItFirst(): string {
  return `Name the assignment first: ${builtInNames().join(', ')}, or a YAML file.`;
}
