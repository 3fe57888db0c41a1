import { posix } from 'node:path';
import { groupBy } from '@gamemark/engine';
import { isSource, type SubmissionFile } from '@gamemark/runner/files';
import { isPdf } from './file-kinds.ts';

/**
 * Unpacks an archive's files among the files beside it, keeping one copy of each version of the program.
 * A version that differs from the loose one gets a folder with the archive's name.
 */
export function mergeArchive(
  beside: readonly SubmissionFile[],
  unpacked: readonly SubmissionFile[],
  archive: string,
): SubmissionFile[] {
  const within = (folder: string): SubmissionFile[] =>
    unpacked.map((file) => ({ ...file, path: posix.join(folder, file.path) }));
  const inside = within(posix.dirname(archive));
  const [outer, inner] = [sourcesByName(beside), sourcesByName(inside)];
  const shared = [...outer.keys()].filter((name) => inner.has(name));
  const differing = shared.filter((name) => !haveSameBytes(outer.get(name), inner.get(name)));
  const otherVersion = differing.length > 0 ? within(archive).filter(({ path }) => !isPdf(path)) : [];

  // Loose copies of some of a project's files take their places in it.
  if (shared.length === outer.size && inner.size > outer.size) {
    const patched = inside.map((file) => {
      const name = posix.basename(file.path);
      const [loose] = differing.includes(name) ? (outer.get(name) ?? []) : [];
      return { ...file, bytes: (loose ?? file).bytes };
    });
    return [...union(withoutSource(beside), patched), ...otherVersion];
  }
  const isCopy = differing.length > 0 || shared.length === inner.size;
  return [...union(beside, isCopy ? withoutSource(inside) : inside), ...otherVersion];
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
