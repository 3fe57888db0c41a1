import type { Assignment } from '@gamemark/games';
import { fail, notApplicable, pass, type RequiredFile, type Verdict, type Verdicts } from '@gamemark/referee';
import { isInPackage, type SubmissionFile } from '@gamemark/runner/files';
import picomatch from 'picomatch';
import { isPdf } from '../../intake/files/file-kinds.ts';
import type { HandIn } from '../../intake/files/read-hand-in.ts';

/** PDF readers look for the header within this many bytes. */
const PDF_HEADER_BYTES = 1024;
const DOCUMENTS = /\.(docx?|odt|pages|rtf)$/i;

/** Written once the program works, and seldom kept beside it. */
const WRITE_UP = /[.{,](pdf|docx?|odt|pages|rtf|pptx?|png|jpe?g|mp4|mov)\}?$/i;

/** One verdict for each file that the assignment requires. In a working folder, write-ups wait for the zip. */
export function judgeHandIn(assignment: Assignment, { files, isFinal }: HandIn): Verdicts {
  const later = notApplicable(
    'This is checked only in the zip that you hand in. Make the zip, and give it to "gamemark check" in place of this folder.',
  );
  // A program that is run by a command comes without files.
  const mustWait = ({ patterns }: RequiredFile): boolean =>
    !isFinal && (files.length === 0 || patterns.some((pattern) => WRITE_UP.test(pattern)));
  return Object.fromEntries(
    Object.entries(assignment.files).map(([id, required]) => [
      id,
      mustWait(required) ? later : judgeFile(required, files),
    ]),
  );
}

function judgeFile({ patterns }: RequiredFile, files: readonly SubmissionFile[]): Verdict {
  const matches = picomatch(
    patterns.map((pattern) => `**/${pattern}`),
    { nocase: true, dot: true },
  );
  const found = files.filter(({ path }) => matches(path) && !isInPackage(path));
  const sound = found.find((file) => !findFlaw(file));
  if (sound) return pass(`${sound.path} is there.`);
  const flaw = found[0] && findFlaw(found[0]);
  if (flaw) return flaw;

  const wantsPdf = patterns.some(isPdf);
  const document = wantsPdf && files.find(({ path }) => DOCUMENTS.test(path));
  const lack = `No file named like ${patterns.join(' or ')} was handed in.`;
  return document
    ? fail(`${lack} ${document.path} is not a PDF.`, { hint: 'The document was not exported as a PDF.' })
    : fail(lack, { hint: 'The file was left out, or has another name.' });
}

function findFlaw({ path, bytes }: SubmissionFile): Verdict | undefined {
  if (bytes.length === 0) return fail(`${path} is empty.`, { hint: 'The file was not saved.' });
  if (!isPdf(path) || Buffer.from(bytes.subarray(0, PDF_HEADER_BYTES)).includes('%PDF-')) return undefined;
  return fail(`${path} is named like a PDF, but is not one.`, {
    hint: 'Renaming a file does not convert it. Use "Export as PDF" or "Print to PDF".',
  });
}
