import type { Item } from '../items.ts';
import type { Layout, Part } from './layout.ts';

const DAY = String.raw`(?<day>[a-z]+\.? \d\d?,? \d{4}|\d\d? [a-z]+\.?,? \d{4}|\d{4}-\d\d-\d\d)`;
const CLOCK = String.raw`(?<hour>\d\d?)[_:]?(?<minute>\d\d)(?:\s?(?<half>[AP]M))?`;
const NAME = new RegExp(
  String.raw`^(?<id>\d+)-\d+ - (?<name>.+?) ?- ${DAY} ${CLOCK}(?: - (?<fileName>.+))?$`,
  'i',
);

export const brightspace: Layout = {
  id: 'brightspace',
  title: 'Brightspace',
  partsOf: (items) => items.flatMap(partOf),
};

function partOf(item: Item): Part[] {
  const { id, name, day, hour, minute, half = '', fileName } = NAME.exec(item.name)?.groups ?? {};
  const time = Date.parse(`${day} ${hour}:${minute} ${half} UTC`);
  return id && !Number.isNaN(time) ? [{ item, id, name, fileName, time }] : [];
}
