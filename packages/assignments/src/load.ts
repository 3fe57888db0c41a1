import { realpathSync } from 'node:fs';
import { resolve as absolute, basename, dirname, parse } from 'node:path';
import { InputError } from '@gamemark/engine';
import { type Assignment, type Data, gameOf, type Mistake } from '@gamemark/games';
import { checkRemovals, checkShape } from './file/check-shape.ts';
import { extendWith } from './file/extend.ts';
import { type Layer, readLayer } from './file/layer.ts';
import { resolve } from './file/resolve.ts';
import { schemaOf } from './file/schema.ts';
import { besideFile, spellOut } from './file/short-forms.ts';
import { assignmentFile, nameItFirst } from './find.ts';

const MOST_MISTAKES = 20;

/** Reads a built-in assignment, an assignment file or its folder. Mistakes are named by file and line. */
export async function loadAssignment(nameOrPath: string): Promise<Assignment> {
  const assignment = await loadDraft(nameOrPath);
  if (gameOf(assignment).checks(assignment).length === 0)
    throw new InputError(
      `${assignmentFile(nameOrPath)}:1: There is no dialogue yet. "gamemark record" adds one.`,
    );
  return assignment;
}

/** As `loadAssignment`, but it may still lack its first dialogue. */
export async function loadDraft(nameOrPath: string): Promise<Assignment> {
  const layers = await readLayers(assignmentFile(nameOrPath), []);
  let settings: Data = {};
  let assignment: Assignment | undefined;
  for (const layer of layers) {
    const inherited = settings;
    settings = await extendWith(inherited, layer);
    const file = await checkShape({ name: nameOf(layer.file), ...settings });
    const mistakes = Array.isArray(file)
      ? file
      : checkRemovals(spellOut(layer.data, layer.file), inherited, await schemaOf(file.game));
    const result =
      Array.isArray(file) || mistakes.length > 0 ? mistakes : await resolve(file, layer.data, assignment);
    // What it extends has passed already, so the mistake is this file's.
    if (Array.isArray(result)) throw new InputError(report(result, layer));
    assignment = result;
  }
  return assignment as Assignment;
}

/** A program or a download in the assignment's place has no YAML mistake worth showing. */
function blamingOtherFiles(file: string, error: unknown): unknown {
  return error instanceof InputError && !/\.(ya?ml|json|txt)$/i.test(file)
    ? new InputError(`${file} does not read as an assignment file. ${nameItFirst()}`)
    : error;
}

/** The file and all that it extends, the most basic first. */
async function readLayers(file: string, extenders: string[]): Promise<Layer[]> {
  const layer = await readLayer(file).catch((error: unknown) => {
    throw blamingOtherFiles(file, error);
  });
  const keys = ['extends', 'extend'].filter((each) => each in layer.data);
  const [key] = keys;
  if (key === undefined) return [layer];
  const chain = [...extenders, realpathSync(file)];
  const parent = layer.data[key];
  let parentFile: string;
  try {
    if (typeof parent !== 'string' || keys.length > 1)
      throw new InputError('Extend one assignment, by name or path.');
    parentFile = assignmentFile(parent, besideFile(file, parent));
    if (chain.includes(realpathSync(parentFile)))
      throw new InputError(`Extending "${parent}" leads back to this file.`);
  } catch (error) {
    throw new InputError(report([{ path: [key], message: (error as Error).message }], layer));
  }
  return [...(await readLayers(parentFile, chain)), layer];
}

function nameOf(file: string): string {
  const { name } = parse(file);
  return name === 'assignment' ? basename(dirname(absolute(file))) : name;
}

function report(mistakes: Mistake[], layer: Layer): string {
  return mistakes
    .slice(0, MOST_MISTAKES)
    .map(({ path, message }) => ({ line: layer.lineOf(path), message }))
    .sort((one, other) => one.line - other.line)
    .map(({ line, message }) => `${layer.file}:${line}: ${message}`)
    .join('\n');
}
