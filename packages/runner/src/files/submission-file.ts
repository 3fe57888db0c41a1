export interface SubmissionFile {
  /** Relative, with forward slashes and no `..`. */
  path: string;
  bytes: Uint8Array;
}
