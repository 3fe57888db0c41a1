import { isSource } from '@gamemark/runner/files';
import { count } from '@gamemark/terminal/safe-text';
import { extendedTemplate } from '../marking/adjustments/template.ts';
import type { Course } from '../marking/course.ts';
import { fillGradebook } from '../marking/gradebook/fill.ts';
import type { Marked } from '../marking/mark.ts';
import type { OutFolder } from '../store/out-folder.ts';
import * as paths from '../store/output-paths.ts';
import { hasGrade, type Notice } from '../store/result.ts';
import { classReportPieces } from './html/class-report.tsx';
import type { ReportedStudent } from './html/files.tsx';
import { adjustmentNotices, gradebookNotices, who } from './notices.ts';
import { gradesCsv, resultsJson } from './tables.ts';
import { feedbackText } from './text/feedback-text.ts';
import { feedbackZip, type Returned } from './zips/feedback-zip.ts';

export interface Published {
  notices: Notice[];
  /** The files worth opening, each with what it is for. */
  files: [path: string, purpose: string][];
}

interface Publishing {
  out: OutFolder;
  course: Course;
  replaceGrades: boolean;
  notices: readonly Notice[];
}

/** Writes every output for the class. */
export async function publishClass(marked: readonly Marked[], publishing: Publishing): Promise<Published> {
  const { out, course, replaceGrades } = publishing;
  const { assignment, adjustments, gradebook, matches } = course;
  const results = marked.map(({ result }) => result);
  const notices = [...publishing.notices, ...adjustmentNotices(marked, adjustments)];
  const files: Published['files'] = [
    [paths.REPORT, 'open this first'],
    [paths.ADJUSTMENTS, 'your overrides, marks and comments; edit it and grade again'],
    [paths.GRADES, 'every score'],
  ];

  // First, with no wait since it was read, so that no edit can slip in between and be lost.
  const template = extendedTemplate(adjustments.template, results, assignment);
  if (template) out.replace(paths.ADJUSTMENTS, template, { flush: true });
  out.publish(paths.GRADES, gradesCsv(results, assignment));

  if (gradebook) {
    const filled = fillGradebook(gradebook, matches, results, replaceGrades);
    out.publish(paths.GRADEBOOK, filled.csv);
    notices.push(...gradebookNotices(filled, replaceGrades));
    files.push([
      paths.GRADEBOOK,
      `to import: ${count(filled.grades, 'grade')} for "${gradebook.column}", out of ${gradebook.points}`,
    ]);
  }

  const { returned, unreturned } = publishFeedback(marked, publishing);
  notices.push({
    title: `Not in ${paths.FEEDBACK_ZIP}, as no file of theirs can carry feedback; send theirs from feedback/`,
    items: unreturned,
  });
  if (returned.length > 0) {
    out.publish(paths.FEEDBACK_ZIP, await feedbackZip(returned));
    files.push([paths.FEEDBACK_ZIP, `to upload: feedback for ${count(returned.length, 'student')}`]);
  } else files.push(['feedback', 'a file for each student']);

  const shown = notices.filter(({ items }) => items.length > 0);
  const students = marked.map((each) => reported(each, out, assignment.encoding));
  out.publish(paths.REPORT, joined(classReportPieces({ assignment, students, notices: shown })));
  // Last, as the next run lists its changes against it: if this run is cut short, they are listed again.
  out.publish(paths.RESULTS, joined(resultsJson(results, assignment)));
  return { notices: shown, files };
}

/** Everyone gets a file, but only final feedback goes back to the LMS. */
function publishFeedback(
  marked: readonly Marked[],
  { out, course }: Publishing,
): { returned: Returned[]; unreturned: string[] } {
  const [returned, unreturned]: [Returned[], string[]] = [[], []];
  for (const { result, record } of marked) {
    const text = feedbackText(result, { title: course.assignment.title });
    out.publish(paths.feedbackPath(result.id), text);
    const { feedbackPath: path, layout } = record.identity;
    if (hasGrade(result) && path) returned.push({ path, text });
    else if (hasGrade(result) && layout === 'canvas' && !result.missing) unreturned.push(who(result));
  }
  return { returned, unreturned };
}

/** Sources are read as the page reaches them, and other files never are. */
function reported({ result, record }: Marked, out: OutFolder, encoding?: string): ReportedStudent {
  const read = (path: string): Uint8Array =>
    (isSource(path) && out.read(paths.sourcePath(result.id, path))) || new Uint8Array();
  return {
    result,
    encoding,
    folder: paths.sourceFolder(result.id).slice(0, -1),
    get files() {
      return record.intake.paths.map((path) => ({ path: paths.safePath(path), bytes: read(path) }));
    },
  };
}

/** Encodes each piece as it comes, which takes a third of the memory that one long string would. */
function joined(pieces: Iterable<string>): Buffer {
  return Buffer.concat(Array.from(pieces, (piece) => Buffer.from(piece)));
}
