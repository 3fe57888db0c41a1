import type { Item } from '../files/items.ts';
import type { Layout, Part } from './layout.ts';

const NAME = /^(?<prefix>(?<name>.*?)_(?<id>\d+)_assignsubmission_[a-z]+)(?:_(?<fileName>.*))?$/;

export const moodle: Layout = { id: 'moodle', title: 'Moodle', partsOf: (items) => items.flatMap(partOf) };

function partOf(item: Item): Part[] {
  const { prefix, name, id, fileName } = NAME.exec(item.name)?.groups ?? {};
  if (!id) return [];
  const folder = item.kind === 'folder' && !fileName ? item.name : `${prefix}_`;
  return [{ item, id, name, fileName: fileName || undefined, feedbackPath: `${folder}/feedback.txt` }];
}
