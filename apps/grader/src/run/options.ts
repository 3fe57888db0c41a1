/** What an output folder remembers, so that leaving one off the command changes no grade. */
export const REMEMBERED = ['due', 'gradebook', 'column', 'adjust', 'any-language', 'seed'] as const;

export interface GradeOptions {
  assignment: string;
  /** A student who is in several is graded from the latest hand-in. */
  downloads: string[];
  out: string;
  gradebook?: string;
  column?: string;
  replaceGrades?: boolean;
  adjust?: string[];
  due?: string;
  anyLanguage?: boolean;
  forget?: (typeof REMEMBERED)[number][];
  /** The output folder's assignment has been renamed or moved on purpose. */
  renamed?: boolean;
  student?: string;
  fresh?: boolean;
  /** With `student`, it stays that student's seed. */
  seed?: number;
  jobs?: number;
  sandbox: boolean;
  queue?: string;
}
