import { type Data, GAMES, type GameName, isData, type Path, section } from '@gamemark/games';
import { mapValues, memoize } from 'es-toolkit';
import * as z from 'zod';
import { schemaOf } from './schema.ts';
import { DIALOGUE_LISTS } from './short-forms.ts';

const TEXT = { type: 'string' };

/** What editors check one file against: it may extend another, remove settings and use the short forms. */
export async function editorSchema(): Promise<Data> {
  const parent = { ...TEXT, description: 'A built-in assignment, or the path of another assignment file.' };
  const schemas = await Promise.all((Object.keys(GAMES) as GameName[]).map((game) => schemaOf(game)));
  const games = schemas.map((schema) => {
    const whole = loosen(jsonSchemaOf(schema), []);
    return { ...whole, properties: { extends: parent, extend: parent, ...section(whole, 'properties') } };
  });
  return { $schema: 'http://json-schema.org/draft-07/schema#', title: 'Gamemark assignment', anyOf: games };
}

/** The keys that may stand in the map at `path`. */
export function keysAt(schema: z.ZodType, path: Path): string[] {
  let nodes = branchesOf(jsonSchemaOf(schema));
  for (const step of path) {
    nodes = nodes.flatMap((node) =>
      branchesOf(section(node, 'properties')[String(step)] ?? node.items ?? node.additionalProperties),
    );
  }
  return [...new Set(nodes.flatMap((node) => Object.keys(section(node, 'properties'))))];
}

/** Where a key that was put in the wrong place may stand. */
export function placesOf(schema: z.ZodType, key: string): string[] {
  const top = keysAt(schema, []);
  if (top.includes(key)) return ['at the top level, without indentation'];
  return top.filter((name) => keysAt(schema, [name]).includes(key)).map((name) => `under "${name}"`);
}

const jsonSchemaOf = memoize((schema: z.ZodType): Data => {
  const { $schema: _, ...json } = z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });
  return json;
});

function branchesOf(node: unknown): Data[] {
  if (!isData(node)) return [];
  const branches = node.anyOf ?? node.oneOf;
  return Array.isArray(branches) ? branches.flatMap(branchesOf) : [node];
}

function loosen({ required: _, ...node }: Data, path: string[]): Data {
  const within = (child: unknown, step: string): Data => {
    const { description, ...loose } = loosen(child as Data, [...path, step]);
    return { description, anyOf: [loose, ...shortFormsAt([...path, step].join('.')), { type: 'null' }] };
  };
  return mapValues(node, (value, key) => {
    if (key === 'type' && value === 'string' && !node.enum && !node.const) return ['string', 'number'];
    if (key === 'properties') return mapValues(value as Data, within);
    if ((key === 'items' || key === 'additionalProperties') && isData(value)) return within(value, '*');
    if (key === 'anyOf' || key === 'oneOf') return (value as Data[]).map((branch) => loosen(branch, path));
    return value;
  });
}

function shortFormsAt(path: string): Data[] {
  if (path === 'replay') return [{ type: 'boolean' }, { const: 'automatic' }];
  const list = { type: 'array', items: TEXT };
  if (path === 'files') return [list];
  if (path === 'files.*') return [TEXT, list];
  const isListed = DIALOGUE_LISTS.some((list) => path === `${list}.*`);
  return isListed || /^(languages|remove|lines\.[\w-]+(\.also)?)$/.test(path) ? [TEXT] : [];
}
