import type { Item } from '../files/items.ts';
import type { Layout, Part } from './layout.ts';

/** The word before the time is "attempt", in the language of whoever downloaded. */
const NAME =
  /^(?<owner>.+?)_\p{L}[\p{L}\p{M} ]*_(?<day>\d{4}-\d\d-\d\d)-(?<clock>\d\d-\d\d-\d\d)(?:_(?<fileName>.+)|\.txt)$/u;
const RECEIPT = /^[^:：\n]+[:：] *(?<name>.+) \((?<username>[^()]+)\)\s*$/m;
const LARGEST_RECEIPT = 2 ** 20;

export const blackboard: Layout = { id: 'blackboard', title: 'Blackboard', partsOf };

/** Names begin "Title_username" and either can hold `_`, so receipts settle where the title ends. */
async function partsOf(items: readonly Item[]): Promise<Part[]> {
  const parts = items.flatMap(partOf);
  const people = new Map<string, Pick<Part, 'id' | 'name'>>();
  let title = sharedTitle(parts.map(({ id }) => id));
  for (const { item, id: owner, fileName } of parts) {
    if (fileName || item.kind !== 'file' || item.entry.size > LARGEST_RECEIPT || people.has(owner)) continue;
    const receipt = await item.entry.read().then(String, () => '');
    const { name, username } = RECEIPT.exec(receipt)?.groups ?? {};
    if (!username || !owner.endsWith(`_${username}`)) continue;
    people.set(owner, { id: username, name });
    title = owner.slice(0, -username.length);
  }
  const untitled = (owner: string): string => (owner.startsWith(title) ? owner.slice(title.length) : owner);
  return parts.map((part) => ({ ...part, ...(people.get(part.id) ?? { id: untitled(part.id) }) }));
}

function partOf(item: Item): Part[] {
  const { owner, day, clock = '', fileName } = NAME.exec(item.name)?.groups ?? {};
  // A file such as ada_lab_2026-09-20-10-11-12_a.py has no title before its owner, nor the English word.
  if (!owner || !(owner.includes('_') || item.name.includes('_attempt_'))) return [];
  const time = Date.parse(`${day}T${clock.replaceAll('-', ':')}Z`);
  return [{ item, id: owner, fileName, time, unused: fileName ? undefined : 'a receipt' }];
}

function sharedTitle(owners: readonly string[]): string {
  let title = owners[0]?.replace(/[^_]*$/, '') ?? '';
  for (const owner of owners) while (!owner.startsWith(title)) title = title.replace(/[^_]*_$/, '');
  return title;
}
