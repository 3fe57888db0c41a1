import { readdirSync } from 'node:fs';
import { productPath } from '@gamemark/games';

export function builtInNames(): string[] {
  return readdirSync(productPath('fixtures', 'assignments'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();
}

export function builtInFile(name: string): string {
  return productPath('fixtures', 'assignments', name, 'assignment.yaml');
}
