export interface SubmissionFile {
  /** Relative, with forward slashes and no `..`. */
  path: string;
  bytes: Uint8Array;
}

/** What a student handed in, unpacked and tidied. */
export interface HandIn {
  files: SubmissionFile[];
  /** False for a student's working folder, of which no report is expected yet. */
  isFinal: boolean;
  /** The names of files that were left out, and that might hold the program. */
  leftOut?: readonly string[];
}
