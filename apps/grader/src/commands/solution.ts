import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { OwnProgram } from './own-runner.ts';

/** The instructor's program: the one that they name, or else the `solution` folder beside the assignment file. */
export function solutionOf(file: string, { path, cmd }: OwnProgram): OwnProgram | undefined {
  if (path !== undefined || cmd !== undefined) return { path, cmd };
  const usual = join(dirname(file), 'solution');
  return existsSync(usual) ? { path: usual } : undefined;
}
