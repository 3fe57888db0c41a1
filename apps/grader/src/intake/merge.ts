import { posix } from 'node:path';
import { groupBy } from '@gamemark/engine';
import { isSource } from './file-kinds.ts';
import type { SubmissionFile } from './submission.ts';

export interface Merged {
  files: SubmissionFile[];
  /** Source files of which the archive holds another version. The version outside it is kept. */
  differing: string[];
}

/** Unpacks an archive's files into `folder` among the files beside it, keeping one copy of the program. */
export function mergeArchive(
  beside: readonly SubmissionFile[],
  unpacked: readonly SubmissionFile[],
  folder: string,
): Merged {
  const inside = unpacked.map((file) => ({ ...file, path: posix.join(folder, file.path) }));
  const [outer, inner] = [sourcesByName(beside), sourcesByName(inside)];
  const shared = [...outer.keys()].filter((name) => inner.has(name));
  const differing = shared.filter((name) => !haveSameBytes(outer.get(name), inner.get(name)));

  // Loose copies of some of a project's files take their places in it.
  if (shared.length === outer.size && inner.size > outer.size) {
    const patched = inside.map((file) => {
      const name = posix.basename(file.path);
      const [loose] = differing.includes(name) ? (outer.get(name) ?? []) : [];
      return { ...file, bytes: (loose ?? file).bytes };
    });
    return { files: union(withoutSource(beside), patched), differing };
  }
  const isCopy = differing.length > 0 || shared.length === inner.size;
  return { files: union(beside, isCopy ? withoutSource(inside) : inside), differing };
}

function sourcesByName(files: readonly SubmissionFile[]): Map<string, SubmissionFile[]> {
  const sources = files.filter(({ path }) => isSource(path));
  return groupBy(sources, ({ path }) => posix.basename(path));
}

function haveSameBytes(some: SubmissionFile[] = [], others: SubmissionFile[] = []): boolean {
  return some.every(({ bytes }) => others.some((other) => Buffer.compare(bytes, other.bytes) === 0));
}

function withoutSource(files: readonly SubmissionFile[]): SubmissionFile[] {
  return files.filter(({ path }) => !isSource(path));
}

function union(first: readonly SubmissionFile[], second: readonly SubmissionFile[]): SubmissionFile[] {
  const taken = new Set(first.map(({ path }) => path));
  return [...first, ...second.filter(({ path }) => !taken.has(path))];
}
