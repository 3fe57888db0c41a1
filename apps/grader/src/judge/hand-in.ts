import type { Assignment, RequiredFile } from '@gamemark/assignments';
import picomatch from 'picomatch';
import type { HandIn, SubmissionFile } from '../intake/submission.ts';
import { fail, notApplicable, pass, type Verdict, type Verdicts } from './verdict.ts';

/** PDF readers look for the header within this many bytes. */
const PDF_HEADER_BYTES = 1024;
const DOCUMENTS = /\.(docx?|odt|pages|rtf)$/i;

/** One verdict for each file that the assignment requires. */
export function judgeHandIn(assignment: Assignment, { files, isFinal }: HandIn): Verdicts {
  const later = notApplicable(
    'This is checked only in the zip that you hand in. Make the zip, and give it to "gamemark check" in place of this folder.',
  );
  return Object.fromEntries(
    Object.entries(assignment.files).map(([id, required]) => [
      id,
      isFinal ? judgeFile(required, files) : later,
    ]),
  );
}

function judgeFile({ patterns }: RequiredFile, files: readonly SubmissionFile[]): Verdict {
  const matches = picomatch(
    patterns.map((pattern) => `**/${pattern}`),
    { nocase: true, dot: true },
  );
  const found = files.filter(({ path }) => matches(path));
  const sound = found.find((file) => !findFlaw(file));
  if (sound) return pass(`${sound.path} is there.`);
  const flaw = found[0] && findFlaw(found[0]);
  if (flaw) return flaw;

  const wantsPdf = patterns.some((pattern) => /\.pdf$/i.test(pattern));
  const document = wantsPdf && files.find(({ path }) => DOCUMENTS.test(path));
  const lack = `No file named like ${patterns.join(' or ')} was handed in.`;
  return document
    ? fail(`${lack} ${document.path} is not a PDF.`, { hint: 'The document was not exported as a PDF.' })
    : fail(lack, { hint: 'The file was left out of the zip.' });
}

function findFlaw({ path, bytes }: SubmissionFile): Verdict | undefined {
  if (bytes.length === 0)
    return fail(`${path} is empty.`, { hint: 'The file was not saved before it was zipped.' });
  if (!/\.pdf$/i.test(path) || Buffer.from(bytes.subarray(0, PDF_HEADER_BYTES)).includes('%PDF-'))
    return undefined;
  return fail(`${path} is named like a PDF, but is not one.`, {
    hint: 'Renaming a file does not convert it. Use "Export as PDF" or "Print to PDF".',
  });
}
