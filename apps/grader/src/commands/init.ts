import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { starterFiles } from '@gamemark/assignments';
import { InputError } from '@gamemark/engine';

export async function init({ folder, from }: { folder: string; from: string }): Promise<void> {
  const files = Object.entries(await starterFiles(from)).map(([name, text]) => ({
    path: join(folder, name),
    text,
  }));
  const taken = files.find(({ path }) => existsSync(path));
  if (taken)
    throw new InputError(`${taken.path} exists already. Name another folder, as in "gamemark init lab-2".`);
  for (const { path, text } of files) {
    try {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, text);
    } catch (error) {
      throw new InputError(`Cannot write ${path}: ${(error as Error).message}`);
    }
  }
  const name = /\s/.test(folder) ? `"${folder}"` : folder;
  const next = from === 'dialogues' ? `gamemark record ${name}` : `gamemark-play ${name}`;
  process.stdout.write(`Wrote ${files[0]?.path}. Next:
  1. Edit it to match your handout.
  2. Put your solution in ${join(folder, 'solution')}
  3. ${next}
  4. gamemark validate ${name}
`);
}
