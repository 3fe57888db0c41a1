import type { Item } from '../files/items.ts';
import type { Layout, Part } from './layout.ts';
import { timeIn } from './written-time.ts';

/** The time has a year, and no " - " in it. */
const NAME =
  /^(?<id>\d+)-\d+ - (?<name>.+?) ?- (?<written>(?:(?! - ).){0,30}?20\d\d(?:(?! - ).){3,40}?)(?: - (?<fileName>.+))?$/u;

export const brightspace: Layout = {
  id: 'brightspace',
  title: 'Brightspace',
  partsOf: (items) => items.flatMap(partOf),
};

function partOf(item: Item): Part[] {
  const { id, name, written = '', fileName } = NAME.exec(item.name)?.groups ?? {};
  if (!id) return [];
  const time = timeIn(written);
  return [{ item, id, name, fileName, time, unreadTime: time === undefined ? written : undefined }];
}
