import { isArchive, isSource } from '../file-kinds.ts';
import type { Item } from '../items.ts';
import { withoutCopyNumber } from '../renamed-files.ts';
import type { Layout, Part } from './layout.ts';

const ATTACHMENT = String.raw`(?:(?<attachment>\d+)_(?<fileName>.+)|(?<page>text\.html|link\.html))$`;
const ANONYMOUS = new RegExp(String.raw`^(?<late>late_)?(?<id>anon_[a-z\d]+)_${ATTACHMENT}`, 'iu');
const NAMED = new RegExp(String.raw`^(?<name>[^\s.]*?)_(?<late>late_)?(?<id>\d+)_${ATTACHMENT}`, 'iu');

interface Attachment extends Part {
  number: number;
}

export const canvas: Layout = { id: 'canvas', title: 'Canvas', partsOf };

function partsOf(items: readonly Item[]): Part[] {
  const parts = items.flatMap(attachmentOf).sort((a, b) => a.number - b.number);
  // Canvas numbers every attachment apart; a repeat means names such as lab_1_2_student.zip.
  const numbers = parts
    .filter(({ item, number }) => item.kind === 'file' && number > 0)
    .map(({ number }) => number);
  if (new Set(numbers).size < numbers.length) return [];
  const latest = new Map(parts.map((part) => [versionKey(part), part]));
  return parts.map((part) =>
    latest.get(versionKey(part)) === part ? part : { ...part, unused: 'replaced by a later upload' },
  );
}

function attachmentOf(item: Item): Attachment[] {
  const groups = (ANONYMOUS.exec(item.name) ?? NAMED.exec(item.name))?.groups;
  if (!groups?.id) return [];
  const { id, name, late, attachment = '0', fileName = groups.page ?? '' } = groups;
  // Canvas gives feedback the attachment's own name, so only a zip or a text file can carry it.
  const feedbackPath = /\.(zip|txt)$/i.test(fileName) || isSource(fileName) ? item.name : undefined;
  const isLate = late !== undefined;
  return [{ item, id, name: name || undefined, fileName, isLate, number: Number(attachment), feedbackPath }];
}

/** Data files such as level-1.txt and level-2.txt are not versions of one another. */
function versionKey({ id, fileName = '' }: Part): string {
  return `${id}/${isSource(fileName) || isArchive(fileName) ? withoutCopyNumber(fileName) : fileName}`;
}
