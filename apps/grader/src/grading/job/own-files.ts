// Keeps one version of a program from being built or judged with another version's files.

import { posix } from 'node:path';
import { groupBy } from '@gamemark/engine';
import type { EntryPoint } from '@gamemark/runner';
import { isInPackage, isSource, type SubmissionFile } from '@gamemark/runner/files';

/** Of data files with one name, such as `v1/words.txt` and `v2/words.txt`, only the nearest to `entry`. */
export function filesOf(
  entry: EntryPoint,
  all: readonly EntryPoint[],
  files: readonly SubmissionFile[],
): SubmissionFile[] {
  const folderOf = ({ path }: { path: string }): string => posix.dirname(`/${path}`);
  const others = all.filter(({ source }) => folderOf(source) !== folderOf(entry.source));
  if (others.length === 0) return [...files];
  const stepsTo = (file: SubmissionFile, { source }: EntryPoint): number =>
    posix.relative(folderOf(source), `/${file.path}`).split('/').length;
  const data = files.filter(({ path }) => !isSource(path) && !isInPackage(path));
  const twins = groupBy(data, ({ path }) => posix.basename(path));
  const isOfAnother = (file: SubmissionFile): boolean =>
    (twins.get(posix.basename(file.path)) ?? []).some(
      (twin) => stepsTo(twin, entry) < stepsTo(file, entry),
    ) && others.some((other) => stepsTo(file, other) < stepsTo(file, entry));
  const dropped = new Set(data.filter(isOfAnother));
  return files.filter((file) => !dropped.has(file));
}

/** The paths of the sources that only other programs use. */
export function sourcesOfOthers(entry: EntryPoint, all: readonly EntryPoint[]): Set<string> {
  const programs = all.filter(({ language, source }) => language.hasMain(source));
  const others = new Set(programs.flatMap(({ needed }) => needed.map(({ path }) => path)));
  for (const { path } of entry.needed) others.delete(path);
  return others;
}
