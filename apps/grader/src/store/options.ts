/** What an output folder remembers, so that leaving one off the command changes no grade. */
export const REMEMBERED = ['due', 'gradebook', 'column', 'adjust', 'any-language', 'seed'] as const;

/** The options that concern the output folder, and need no download. */
export interface FolderOptions {
  out: string;
  gradebook?: string;
  column?: string;
  replaceGrades?: boolean;
  adjust?: string[];
  due?: string;
  anyLanguage?: boolean;
  forget?: (typeof REMEMBERED)[number][];
  student?: string;
  /** With `student`, it stays that student's seed. */
  seed?: number;
}

export interface GradeOptions extends FolderOptions {
  assignment: string;
  /** A student who is in several is graded from the latest hand-in. */
  downloads: string[];
  /** The output folder's assignment has been renamed or moved on purpose. */
  renamed?: boolean;
  fresh?: boolean;
  jobs?: number;
  sandbox: boolean;
  queue?: string;
}
