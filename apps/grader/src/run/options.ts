export interface GradeOptions {
  assignment: string;
  /** A student who is in several is graded from the last. */
  downloads: string[];
  out: string;
  gradebook?: string;
  column?: string;
  replaceGrades?: boolean;
  adjust?: string[];
  due?: string;
  anyLanguage?: boolean;
  student?: string;
  fresh?: boolean;
  /** With `student`, it stays that student's seed. */
  seed?: number;
  jobs?: number;
  sandbox: boolean;
  queue?: string;
}
