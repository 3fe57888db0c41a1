/** A file in a folder or an archive, not yet read. */
export interface ListedFile {
  /** Relative, with forward slashes. An archive's may still hold `..`. */
  path: string;
  size: number;
  /** Changes with the contents, and costs no reading. */
  stamp: string;
  read(): Promise<Buffer>;
}

/** Why a hand-in can't be used, in the same words for the same cause. */
export class HandInProblem extends Error {
  override name = 'HandInProblem';
}

/** For one hand-in, once clutter is left out. */
export const HAND_IN_LIMITS = { megabytes: 100, files: 2000, nesting: 4, pathLength: 500 };

/** Entries of one folder or archive, clutter included. */
export const LISTING_LIMIT = 100_000;

export function tooManyFiles(limit: number): HandInProblem {
  return new HandInProblem(`There are more than ${limit} files.`);
}
