import { posix } from 'node:path';
import { isInPackage, isSource, type SubmissionFile } from '@gamemark/runner/files';
import {
  isArchive,
  isClutter,
  isSourceSavedAsText,
  isZip,
  mayHoldProgram,
  withoutClutter,
} from './file-kinds.ts';
import { HAND_IN_LIMITS, HandInProblem, type ListedFile, tooManyFiles } from './listed-file.ts';
import { mergeArchive } from './merge.ts';
import { importedPackages } from './packages.ts';
import { restoreJavaNames } from './renamed-files.ts';
import { openZip } from './zip.ts';

export interface Unpacked {
  files: SubmissionFile[];
  /** Why a person must look. */
  problems: string[];
  notes: string[];
  /** Files that were left out, and that might hold the program. */
  leftOut: string[];
}

interface Unpacking extends Omit<Unpacked, 'files'> {
  bytesLeft: number;
  filesLeft: number;
  areAttachments: boolean;
}

const MOST_LEFT_OUT = 20;

/**
 * Reads one student's entries, opening archives and dropping clutter and wrapper folders.
 * Attachments were each handed in on purpose, so one that cannot be opened holds the student for review.
 */
export async function unpack(entries: readonly ListedFile[], areAttachments: boolean): Promise<Unpacked> {
  const { megabytes, files: filesLeft } = HAND_IN_LIMITS;
  const state: Unpacking = {
    problems: [],
    notes: [],
    leftOut: [],
    bytesLeft: megabytes * 2 ** 20,
    filesLeft,
    areAttachments,
  };
  const files = await unpackLevel(entries, 0, state).catch((error: unknown) => {
    state.problems.push(problemOf(error));
    return [];
  });
  if (!hasSource(files) && files.some(({ path }) => isSourceSavedAsText(path)))
    state.problems.push(
      'The program was saved as a text document, with a name such as game.py.txt. It must be plain text, without that last ending.',
    );
  return {
    files: restoreJavaNames(withoutFalseFiles(files)).sort(byPath),
    problems: [...new Set(state.problems)],
    notes: state.notes,
    leftOut: state.leftOut.slice(0, MOST_LEFT_OUT),
  };
}

export function hasSource(files: readonly { path: string }[]): boolean {
  return files.some(({ path }) => isSource(path));
}

async function unpackLevel(
  all: readonly ListedFile[],
  depth: number,
  state: Unpacking,
): Promise<SubmissionFile[]> {
  if (all.some(({ path }) => /(^|\/)\.\.(\/|$)|^[a-z]:\/|\0/i.test(path)))
    throw new HandInProblem('A zip file names a path outside its own folder.');
  const tooLong = all.filter(({ path }) => path.length > HAND_IN_LIMITS.pathLength);
  if (tooLong.some(({ path }) => !isClutter(path) && !isInPackage(path)))
    throw new HandInProblem(`A file's path is longer than ${HAND_IN_LIMITS.pathLength} characters.`);
  const own = withoutClutter(all);
  state.leftOut.push(...droppedPrograms(all, own).slice(0, MOST_LEFT_OUT));
  const packages = await packagesThatFit(own, all, state);
  const entries = withoutWrapper(withoutFalseFiles([...own, ...packages])).sort(byPath);
  const hasLooseSource = hasSource(entries);
  // Beside source a jar is a library; alone it is an exported project.
  const isPacked = ({ path }: ListedFile): boolean =>
    !isInPackage(path) && (isArchive(path) || (!hasLooseSource && path.endsWith('.jar')));
  const loose = entries.filter((entry) => !isPacked(entry));
  spend(loose, state);
  let files: SubmissionFile[] = [];
  for (const entry of loose) files.push({ path: entry.path, bytes: await entry.read() });

  const isSpare = hasLooseSource && !(depth === 0 && state.areAttachments);
  for (const archive of entries.filter(isPacked)) {
    try {
      files = mergeArchive(files, await unpackArchive(archive, depth, state), archive.path);
    } catch (error) {
      state.notes.push(`${archive.path} could not be opened. ${problemOf(error)}`);
      if (isSpare) state.leftOut.push(archive.path);
      else state.problems.push(problemOf(error));
    }
  }
  return files;
}

/** Such as source in a folder called `build`, or a class file whose source is not there. */
function droppedPrograms(all: readonly ListedFile[], kept: readonly ListedFile[]): string[] {
  const stemOf = ({ path }: ListedFile): string => posix.parse(path).name.replace(/\$.*/, '');
  const stems = new Set(kept.filter(({ path }) => isSource(path)).map(stemOf));
  const isKept = new Set(kept);
  return all
    .filter((entry) => !isKept.has(entry) && mayHoldProgram(entry.path) && !stems.has(stemOf(entry)))
    .map(({ path }) => path);
}

/** Packages too large to take cost only a program that needs them, whose build then says so. */
async function packagesThatFit(
  own: readonly ListedFile[],
  all: readonly ListedFile[],
  state: Unpacking,
): Promise<ListedFile[]> {
  const sources = own.filter(({ path }) => isSource(path));
  // The sources are read next, so they must fit first. A copy of the state spends nothing.
  spend(sources, { ...state });
  const packages = await importedPackages(own, all);
  try {
    if (packages.length > 0) spend([...own, ...packages], { ...state });
    return packages;
  } catch (error) {
    state.notes.push(`node_modules was left out. ${problemOf(error)}`);
    return [];
  }
}

async function unpackArchive(
  archive: ListedFile,
  depth: number,
  state: Unpacking,
): Promise<SubmissionFile[]> {
  const extension = posix.extname(archive.path).toLowerCase();
  if (!isZip(archive.path) && extension !== '.jar')
    throw new HandInProblem(`Gamemark opens zip files, but not ${extension} archives.`);
  if (depth >= HAND_IN_LIMITS.nesting)
    throw new HandInProblem(`Zip files are nested more than ${HAND_IN_LIMITS.nesting} deep.`);
  // The zip that was handed in must fit the limits, but is no part of what it unpacks to.
  spend([archive], depth === 0 ? { ...state } : state);
  return unpackLevel((await openZip(await archive.read())).entries, depth + 1, state);
}

/** Refuses by the declared sizes, before anything is read. */
function spend(entries: readonly ListedFile[], state: Unpacking): void {
  const bytes = entries.reduce((sum, { size }) => sum + size, 0);
  if (entries.length > state.filesLeft) throw tooManyFiles(HAND_IN_LIMITS.files);
  if (bytes > state.bytesLeft)
    throw new HandInProblem(`The hand-in is larger than ${HAND_IN_LIMITS.megabytes} MB when unpacked.`);
  state.filesLeft -= entries.length;
  state.bytesLeft -= bytes;
}

/** Also keeps only the last of a zip's entries with one name, as unzip programs do. */
function withoutWrapper(entries: readonly ListedFile[]): ListedFile[] {
  let wrapper = entries[0]?.path.replace(/[^/]*$/, '') ?? '';
  for (const { path } of entries) while (!path.startsWith(wrapper)) wrapper = wrapper.replace(/[^/]*\/$/, '');
  const unwrapped = entries.map((entry) => ({ ...entry, path: entry.path.slice(wrapper.length) }));
  return [...new Map(unwrapped.map((entry) => [entry.path, entry])).values()];
}

/** Some zip programs list a folder as an empty file too. */
function withoutFalseFiles<File extends { path: string }>(files: readonly File[]): File[] {
  const folders = new Set(
    files.flatMap(({ path }) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))),
  );
  return files.filter(({ path }) => !folders.has(path));
}

function problemOf(error: unknown): string {
  if (error instanceof HandInProblem) return error.message;
  throw error;
}

function byPath(a: { path: string }, b: { path: string }): number {
  return a.path < b.path ? -1 : 1;
}
