import { isNotebook, isSource } from '@gamemark/runner/files';
import type { Item } from '../files/items.ts';
import type { Layout, Part } from './layout.ts';

const ATTACHMENT = String.raw`(?:(?<attachment>\d+)_(?<fileName>.+)|(?<page>text\.html|link\.html))$`;
const ANONYMOUS = new RegExp(String.raw`^(?<late>late_)?(?<id>anon_[a-z\d]+)_${ATTACHMENT}`, 'iu');
const AFTER_NAME = String.raw`_(?<late>late_)?(?<id>\d+)_${ATTACHMENT}`;
const NAMED = new RegExp(String.raw`^(?<name>[^\s.]*?)${AFTER_NAME}`, 'iu');
/** A group's name may end in a number, as `team_1` does. */
const NUMBERED_GROUP = new RegExp(String.raw`^(?<name>[^\s.]*?_\d{1,3})${AFTER_NAME}`, 'iu');

export const canvas: Layout = { id: 'canvas', title: 'Canvas', partsOf };

/** A download holds only the current attempt, so all of a student's files belong together. */
function partsOf(items: readonly Item[]): Part[] {
  const readings = items.map(readingsOf).filter(({ length }) => length > 0);
  const certain = readings.filter(({ length }) => length === 1).flat();
  const usual = certain.find(({ uploadNumber }) => uploadNumber);
  const parts = readings.map((each) => likeliest(each, usual));
  // Canvas numbers every attachment apart; a repeat means names such as lab_1_2_student.zip.
  const numbers = parts.flatMap(({ item, uploadNumber }) => (item.kind === 'file' && uploadNumber) || []);
  if (new Set(numbers).size < numbers.length) return [];
  return parts.sort((one, other) => (one.uploadNumber ?? 0) - (other.uploadNumber ?? 0));
}

/** `team_1_101_9001_lab.py` may also be student 1's file `9001_lab.py`. The sizes of the numbers tell which. */
function likeliest([plain, group]: Part[], usual?: Part): Part {
  if (!plain || !group) return plain as Part;
  const digitsOf = ({ id, uploadNumber = 0 }: Part): [number, number] => [
    id.length,
    `${uploadNumber}`.length,
  ];
  const [[plainId, plainUpload], [groupId, groupUpload]] = [digitsOf(plain), digitsOf(group)];
  if (!usual) return plainId < groupId && plainUpload <= groupUpload + 1 && plainId < 3 ? group : plain;
  const [id, upload] = digitsOf(usual);
  const isGroupCloser =
    Math.abs(groupId - id) + Math.abs(groupUpload - upload) <
    Math.abs(plainId - id) + Math.abs(plainUpload - upload);
  return isGroupCloser ? group : plain;
}

function readingsOf(item: Item): Part[] {
  const forms = ANONYMOUS.test(item.name) ? [ANONYMOUS] : [NAMED, NUMBERED_GROUP];
  const parts = forms.flatMap((form) => partOf(item, form));
  const [plain, group] = parts;
  return plain && group?.name === `${plain.name}_${plain.id}` ? parts : parts.slice(0, 1);
}

function partOf(item: Item, form: RegExp): Part[] {
  const groups = form.exec(item.name)?.groups;
  if (!groups?.id) return [];
  const { id, name, late, attachment, fileName = groups.page ?? '' } = groups;
  // Canvas gives feedback the attachment's own name, so only a zip or a text file can carry it.
  const isText = /\.txt$/i.test(fileName) || (isSource(fileName) && !isNotebook(fileName));
  const feedbackPath = isText || /\.zip$/i.test(fileName) ? item.name : undefined;
  const uploadNumber = attachment === undefined ? undefined : Number(attachment);
  return [
    { item, id, name: name || undefined, fileName, isLate: late !== undefined, uploadNumber, feedbackPath },
  ];
}
