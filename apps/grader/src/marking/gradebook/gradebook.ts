import type { LayoutId } from '../../intake/layouts/layout.ts';
import type { Cell } from '../spreadsheet/cells.ts';
import type { Row } from '../spreadsheet/read-sheet.ts';

/** One student's row. */
export interface Enrolled {
  row: Row;
  /** As the same LMS's download has it. */
  id: string;
  /** Logins and the like, by which a plain folder may be named. */
  otherIds: string[];
  name: string;
  group?: string;
  /** The grade cell as it stands. */
  grade: string;
  isExcused?: boolean;
  /** The LMS would refuse a grade. */
  isLocked?: boolean;
  daysLate?: number;
}

/** An LMS's export, narrowed to the one column that we fill in. */
export interface Gradebook {
  layout: LayoutId;
  file: string;
  column: string;
  points: number;
  students: Enrolled[];
  /** The download's ids may then be teams', so an id alone proves nothing. */
  mayHaveTeams?: boolean;
  /** The file to import, which has a row only for each student given, as a blank cell would erase a grade. */
  importRows(grades: ReadonlyMap<Enrolled, number>): Cell[][];
}
