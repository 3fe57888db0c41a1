import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { builtInNames, starterFiles } from '@gamemark/assignments';
import { InputError } from '@gamemark/engine';
import { writeOutput } from '@gamemark/terminal/command';

export async function init({ folder, from }: { folder: string; from: string }): Promise<void> {
  const files = Object.entries(await starterFiles(from)).map(([name, text]) => ({
    path: join(folder, name),
    text,
  }));
  const taken = files.find(({ path }) => existsSync(path));
  if (taken)
    throw new InputError(`${taken.path} exists already. Name another folder, as in "gamemark init lab-2".`);
  for (const { path, text } of files) await writeOutput(path, text);
  const name = /\s/.test(folder) ? `"${folder}"` : folder;
  const next = builtInNames().includes(from) ? `gamemark-play ${name}` : `gamemark record ${name}`;
  process.stdout.write(`Wrote ${files[0]?.path}. Next:
  1. Edit it to match your handout.
  2. Put your solution in ${join(folder, 'solution')}
  3. ${next}
  4. gamemark validate ${name}
`);
}
