import { writeFile } from 'node:fs/promises';
import { InputError } from '@gamemark/engine';
import { isSeq } from 'yaml';
import { readLayer } from './file/layer.ts';

/** Adds an entry to one of an assignment file's lists, and keeps the file's comments. */
export async function addToList(file: string, key: string, entry: object): Promise<void> {
  const { document, data } = await readLayer(file);
  if (key !== 'samples' && !(key in data) && ('extends' in data || 'extend' in data)) {
    const advice = `Add ${JSON.stringify(entry)} to "${key}" in the file that it extends.`;
    throw new InputError(`The dialogue is saved, but ${file} has no list of its own. ${advice}`);
  }
  if (!isSeq(document.get(key))) document.set(key, document.createNode([]));
  const list = document.get(key);
  if (isSeq(list)) {
    list.flow = false;
    list.add(document.createNode(entry, { flow: true }));
  }
  await writeFile(file, document.toString({ lineWidth: 0 }));
}
