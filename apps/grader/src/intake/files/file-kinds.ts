import { isInPackage, isSource } from '@gamemark/runner/files';

/** Programs that we cannot build, and what is left of a program once it is built. */
const OTHER_PROGRAM =
  /\.(cs|vb|kt|scala|rb|go|rs|swift|php|pl|lua|m|r|tsx?|html?|pde|sb3|bat|ps1|sh|class|jar|pyc|exe)$/i;
const ARCHIVE = /\.(zip|rar|7z|tar|tgz|tar\.\w+|gz|bz2|xz|zipx)$/i;
const CLUTTER_FOLDER =
  /^(\.(?!\.?$).*|__MACOSX|__pycache__|venv|site-packages|cmake-build-.*|CMakeFiles|.*\.dSYM)$/;
const CLUTTER_FILE =
  /^(\._.*|\.DS_Store|Thumbs\.db|desktop\.ini|a\.out|.*\.(class|pyc|o|obj|exe|dll|so|pdb|ilk))$/i;
const BUILD_FOLDER = /(^|\/)(build|out|target|dist)\//;

/** Whether a file that we do not run could be, or could hold, the student's program. */
export function mayHoldProgram(path: string): boolean {
  const isOwn = !isInPackage(path) && !path.split('/').some((name) => isClutterFolder(name));
  return (
    isOwn && (isSource(path) || isSourceSavedAsText(path) || isArchive(path) || OTHER_PROGRAM.test(path))
  );
}

/** Notepad and TextEdit add an ending of their own, which the desktop then hides. */
export function isSourceSavedAsText(path: string): boolean {
  return !isSource(path) && isSource(path.replace(/\.(txt|rtf)$/i, ''));
}

/** Of any kind, whether or not we can open it. */
export function isArchive(path: string): boolean {
  return ARCHIVE.test(path);
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

export function isPdf(path: string): boolean {
  return /\.pdf$/i.test(path);
}

/** Made by an editor, a package manager or a system, not by the student. */
export function isClutterFolder(name: string): boolean {
  return CLUTTER_FOLDER.test(name);
}

export function isClutter(path: string): boolean {
  const folders = path.split('/');
  return CLUTTER_FILE.test(folders.pop() ?? '') || folders.some(isClutterFolder);
}

/** Leaves out clutter, packages, Python environments under any name, and build output. */
export function withoutClutter<File extends { path: string }>(files: readonly File[]): File[] {
  const environments = files.flatMap(({ path }) => /^(.+\/)pyvenv\.cfg$/.exec(path)?.[1] ?? []);
  const kept = files.filter(
    ({ path }) =>
      !isClutter(path) && !isInPackage(path) && !environments.some((folder) => path.startsWith(folder)),
  );
  const hasOwnSource = kept.some(({ path }) => isSource(path) && !BUILD_FOLDER.test(path));
  // A typeset report is build output too.
  return kept.filter(({ path }) => !hasOwnSource || !BUILD_FOLDER.test(path) || isPdf(path));
}

export function withoutExtension(name: string): string {
  return name.replace(isArchive(name) ? ARCHIVE : /\.[^.]+$/, '');
}
