import { isUtf8 } from 'node:buffer';
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { textOf, UNREADABLE } from '../files/file-text.ts';
import { isInPackage } from '../files/source-kinds.ts';
import type { SubmissionFile } from '../files/submission-file.ts';
import { FILE_COST } from '../launch/home-folder.ts';
import { IS_WINDOWS } from '../launch/platform.ts';
import type { BuildRequest } from './built.ts';
import { type EntryPoint, OUTPUT_FOLDER } from './language.ts';
import { captures, isSourceIn } from './sources.ts';

/** Stale build products, and documents that no game reads. */
const LEFT_OUT = /\.(class|o|obj|exe|pyc|pdf|docx?|pptx?|odt|mp4|mov)$/i;
const TEXT_FILE = /(\.(txt|text|csv|tsv|dat|dic|dict|list|lst|in)|(^|\/)[^./]+)$/i;
/** As in `open(path, encoding="latin-1")`. */
const NAMES_AN_ENCODING = /["'](latin|iso.?8859|(cp|windows).?\d{3})[-\w]*["']|ISO_8859_1/i;
const [LINE_FEED, CARRIAGE_RETURN] = [10, 13];
/** What may be added in copies of data files. */
const COPY_BUDGET = 32 * 1024 * 1024;

/**
 * The files that a program runs among. It starts in its entry point's folder, where each data file
 * also lies under any name that worked on the student's machine.
 */
export function workingTree({ files, encoding }: BuildRequest, entry: EntryPoint): SubmissionFile[] {
  const { language, sources } = entry;
  const data = files
    .filter(
      ({ path }) =>
        !isSourceIn(language, path) && !LEFT_OUT.test(path) && !path.startsWith(`${OUTPUT_FOLDER}/`),
    )
    .map((file) => asRuntimeReads(file, entry, encoding));
  const tree = [...sources.map(({ path, text }) => ({ path, bytes: Buffer.from(text) })), ...data];
  const taken = new Set(tree.map(({ path }) => path));
  const own = data.filter(({ path }) => !isInPackage(path));
  let budget = COPY_BUDGET;
  for (const copy of [...seenFromAbove(own, entry), ...seenAsNamed(own, entry)]) {
    if (taken.has(copy.path) || copy.bytes.length > budget) continue;
    budget -= copy.bytes.length;
    taken.add(copy.path);
    tree.push(copy);
  }
  return tree;
}

/** Returns the room that the files take. They are readable by the user that the folder is handed to. */
export function writeTree(folder: string, files: readonly SubmissionFile[]): number {
  const made = new Set([folder]);
  const makeFolder = (path: string): void => {
    if (made.has(path)) return;
    makeFolder(dirname(path));
    mkdirSync(path, { recursive: true });
    chmodSync(path, 0o755);
    made.add(path);
  };
  for (const { path, bytes } of files) {
    const target = join(folder, path);
    try {
      makeFolder(dirname(target));
      writeFileSync(target, bytes);
      chmodSync(target, 0o644);
    } catch (error) {
      // A name that clashes with a folder's, or is too long, loses only that file.
      if (!/^(EEXIST|EISDIR|ENOTDIR|ENAMETOOLONG)$/.test((error as NodeJS.ErrnoException).code ?? ''))
        throw error;
    }
  }
  return files.reduce((sum, { bytes }) => sum + bytes.length + FILE_COST, made.size * FILE_COST);
}

/** The folder that holds `path`, then each one above it, ending with `.`. */
export function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === '.' ? [folder] : [folder, ...foldersAbove(folder)];
}

/** An IDE runs a program from the project's root, or from another folder above the source. */
function seenFromAbove(data: readonly SubmissionFile[], { source }: EntryPoint): SubmissionFile[] {
  const [cwd = '.', ...above] = foldersAbove(source.path);
  const visible = data.filter(({ path }) => !/(^|\/)\./.test(path));
  return above.flatMap((folder) =>
    visible
      .filter(({ path }) => folder === '.' || path.startsWith(`${folder}/`))
      .map(({ path, bytes }) => ({ path: posix.join(cwd, posix.relative(`/${folder}`, `/${path}`)), bytes })),
  );
}

/** Windows and macOS ignore letter case, Windows allows backslashes, and IDEs gather resources. */
function seenAsNamed(data: readonly SubmissionFile[], { source, needed }: EntryPoint): SubmissionFile[] {
  const byName = new Map(data.map((file) => [posix.basename(file.path).toLowerCase(), file]));
  const literals = needed.flatMap(({ code }) => captures(code, /["'`]([^"'`\n]{1,200}\.\w{1,5})["'`]/g));
  return [...new Set(literals)].flatMap((literal) => {
    const name = literal.replaceAll('\\\\', '\\');
    const file = byName.get(name.split(/[\\/]/).at(-1)?.toLowerCase() ?? '');
    const path = posix.join(posix.dirname(source.path), name);
    const isUsable =
      !path.startsWith('../') && !path.includes('\0') && !(IS_WINDOWS && /[\\:*?<>|]/.test(path));
    return file && isUsable ? [{ path, bytes: file.bytes }] : [];
  });
}

/** The data files that the program names, and that we could not read in full. */
export function unreadableData({ files, encoding }: BuildRequest, entry: EntryPoint): string[] {
  const isNamed = (path: string): boolean =>
    entry.needed.some(({ code }) => code.toLowerCase().includes(posix.basename(path).toLowerCase()));
  return files
    .filter((file) => needsDecoding(file, entry) && isNamed(file.path))
    .filter((file) => textOf(file, encoding).includes(UNREADABLE))
    .map(({ path }) => path);
}

/** Here every runtime reads UTF-8, and C reads no CRLF, so a data file is given the form that reads the same. */
function asRuntimeReads(file: SubmissionFile, entry: EntryPoint, encoding?: string): SubmissionFile {
  const hasCrlf = entry.language.needsPlainLineBreaks && isText(file) && file.bytes.includes(CARRIAGE_RETURN);
  const bytes = needsDecoding(file, entry) ? Buffer.from(textOf(file, encoding)) : file.bytes;
  return { ...file, bytes: hasCrlf ? bytes.filter((byte, at) => !isCrlfAt(bytes, byte, at)) : bytes };
}

function isCrlfAt(bytes: Uint8Array, byte: number, at: number): boolean {
  return byte === CARRIAGE_RETURN && bytes[at + 1] === LINE_FEED;
}

function needsDecoding(file: SubmissionFile, { needed }: EntryPoint): boolean {
  return isText(file) && !isUtf8(file.bytes) && !needed.some(({ code }) => NAMES_AN_ENCODING.test(code));
}

function isText({ path, bytes }: SubmissionFile): boolean {
  return TEXT_FILE.test(path) && !bytes.includes(0);
}
