import { readFile, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { parse } from 'yaml';
import type { Assignment } from './assignment.ts';
import { builtInFile, builtInNames } from './built-ins.ts';
import { FILE_SCHEMAS } from './schema.ts';

export async function loadAssignment(nameOrPath: string): Promise<Assignment> {
  const path = builtInNames().includes(nameOrPath) ? builtInFile(nameOrPath) : nameOrPath;
  const file = (await stat(path)).isDirectory() ? join(path, 'assignment.yaml') : path;
  const data = parse(await readFile(file, 'utf8'));
  if (data.languages === 'any') delete data.languages;
  if (data.replay === false) delete data.replay;
  for (const [id, text] of Object.entries(data.lines)) {
    if (typeof text === 'string') data.lines[id] = { text };
    if (text === null) delete data.lines[id];
  }
  const { format: _, ...checked } = FILE_SCHEMAS[data.game as 'hangman'].parse(data);
  const samples = await Promise.all(
    checked.samples.map(async ({ file: name = '', secret = null }) => ({
      name,
      secret,
      text: await readFile(join(dirname(file), name), 'utf8'),
    })),
  );
  return { ...checked, samples } as Assignment;
}
