import { readFileSync } from 'node:fs';
import { builtInNames } from '@gamemark/assignments';
import { type ConsoleGame, InputError, seededRandom } from '@gamemark/engine';
import { type Assignment, gameOf, productPath } from '@gamemark/games';
import type { Options } from './options.ts';

export async function startGame({ assignment: name, secret, seed }: Options): Promise<ConsoleGame> {
  const assignment = await readAssignment(name);
  const { reference } = gameOf(assignment);
  if (!reference)
    throw new InputError(`"${assignment.name}" is made of sample dialogues, so it has no game to play.`);
  if (secret !== undefined) {
    const parsed = reference.parseSecret(assignment, secret);
    if (parsed.problem !== undefined) throw new InputError(parsed.problem);
    return parsed.start();
  }
  return reference.start(assignment, seededRandom(seed ?? Math.floor(Math.random() * 2 ** 32)));
}

/** The bundler has already put the built-ins through the same loader, which is slow to import. */
async function readAssignment(name: string): Promise<Assignment> {
  if (builtInNames().includes(name))
    return JSON.parse(readFileSync(productPath('dist', `${name}.json`), 'utf8'));
  const { loadAssignment } = await import('@gamemark/assignments/load');
  return loadAssignment(name);
}
