import { isSource } from '@gamemark/runner/files';
import { isArchive, withoutExtension } from '../files/file-kinds.ts';
import type { Item } from '../files/items.ts';
import { blackboard } from './blackboard.ts';
import { brightspace } from './brightspace.ts';
import { canvas } from './canvas.ts';
import type { Layout, Part } from './layout.ts';
import { moodle } from './moodle.ts';

/** Canvas is last, as its names are the easiest to match by chance. */
const LAYOUTS: readonly Layout[] = [moodle, blackboard, brightspace, canvas];

/** The layout that names at least half of the work, and never gives two people one id. */
export async function recognise(
  items: readonly Item[],
): Promise<{ layout: Layout; parts: Part[] } | undefined> {
  for (const layout of LAYOUTS) {
    const parts = await layout.partsOf(items);
    const names = new Map(parts.map(({ id, name }) => [id, name]));
    const isMost = parts.length > 0 && parts.length * 2 >= items.filter(mayBeWork).length;
    if (isMost && parts.every(({ id, name }) => names.get(id) === name)) return { layout, parts };
  }
  return undefined;
}

/** Each folder, archive or source file is a student's, and so is another file under that student's name. */
export function plainParts(items: readonly Item[]): Part[] {
  const idOf = ({ kind, name }: Item): string => (kind === 'folder' ? name : withoutExtension(name) || name);
  const ids = new Set(items.filter(mayBeWork).map(idOf));
  return items
    .filter((item) => ids.has(idOf(item)))
    .map((item) => ({ item, id: idOf(item), fileName: item.kind === 'file' ? item.name : undefined }));
}

function mayBeWork({ kind, name }: Item): boolean {
  return kind === 'folder' || isArchive(name) || isSource(name) || name.endsWith('.jar');
}
