import { isInPackage, type SubmissionFile } from '@gamemark/runner/files';
import { nameBeforeCopying } from '../intake/files/renamed-files.ts';
import { digestOf } from './digest.ts';

export function filesKeyOf(files: readonly SubmissionFile[]): string {
  return digestOf(...files.flatMap(({ path, bytes }) => [path, bytes]));
}

/** `unopenedBytes` is the size of a hand-in with problems: only that tells two apart when neither can be opened. */
export function handInCode(id: string, files: readonly SubmissionFile[], unopenedBytes?: number): string {
  // The letter keeps a spreadsheet from reading the code as a number.
  return `h${digestOf(id, filesKeyOf(files), String(unopenedBytes ?? '')).slice(0, 10)}`;
}

/**
 * Whether `files` are the hand-in that format 1 saved as `saved`, so that its code and its adjustments stand.
 * That release left out packages, another version inside a zip, and all but the last of Canvas's numbered files.
 */
export function isHandInOfFormat1(
  files: readonly SubmissionFile[],
  saved: readonly SubmissionFile[],
): boolean {
  const contentsOf = (some: readonly SubmissionFile[]): string[] => some.map(({ bytes }) => digestOf(bytes));
  const [now, before] = [contentsOf(files), contentsOf(saved)];
  const savedNames = new Set(saved.map(({ path }) => nameBeforeCopying(path)));
  const wasLeftOut = ({ path }: SubmissionFile): boolean =>
    isInPackage(path) || /\.(zip|jar)\//i.test(path) || savedNames.has(nameBeforeCopying(path));
  return (
    before.every((content) => now.includes(content)) &&
    files.every((file, index) => before.includes(now[index] as string) || wasLeftOut(file))
  );
}
