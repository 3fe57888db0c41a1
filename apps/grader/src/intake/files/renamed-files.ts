import { isSource, type SubmissionFile } from '@gamemark/runner/files';

const JAVA_COPY = /(-\d+| ?\(\d+\))+(?=\.java$)/;
const CANVAS_COPY = /(-\d+)+(?=\.[^.]+$)/;
/** What an LMS, a browser or a file manager adds to the name of a second file. */
const ANY_COPY = /(-\d+| ?\(\d+\)|( -)? copy( \d+)?)+(?=\.[^./]+$)/i;

/** No Java class can be called `Row-1` or `Row (1)`: an LMS or a browser added that. */
export function restoreJavaNames(files: readonly SubmissionFile[]): SubmissionFile[] {
  return renamed(files, (path) => path.replace(JAVA_COPY, ''));
}

/** Gives back the names that the program itself uses, such as `words.txt` for Canvas's `words-1.txt`. */
export function restoreCanvasNames(files: readonly SubmissionFile[]): SubmissionFile[] {
  const mentions = (name: string): boolean =>
    files.some(({ path, bytes }) => isSource(path) && Buffer.from(bytes).includes(name));
  return renamed(files, (path) =>
    CANVAS_COPY.test(path) && !path.includes('/') && !mentions(path) ? withoutCopyNumber(path) : path,
  );
}

function withoutCopyNumber(name: string): string {
  return name.replace(CANVAS_COPY, '');
}

/** `game.py` for `game (1).py`, `game-2.py` and `game - Copy.py`. */
export function nameBeforeCopying(path: string): string {
  return path.replace(ANY_COPY, '');
}

/** Never gives two files one name. */
function renamed(files: readonly SubmissionFile[], rename: (path: string) => string): SubmissionFile[] {
  const wanted = files.map(({ path }) => rename(path));
  return files.map((file, index) => {
    const path = wanted[index] ?? file.path;
    return wanted.indexOf(path) === wanted.lastIndexOf(path) ? { ...file, path } : file;
  });
}
