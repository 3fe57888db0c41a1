import type { Student } from '../intake/student.ts';
import type { SubmissionFile } from '../intake/submission.ts';
import { digestOf } from '../store/digest.ts';
import type { OutFolder } from '../store/out-folder.ts';
import { sourcePath } from '../store/output-paths.ts';
import type { Intake, StudentRecord } from '../store/records.ts';

export interface Tidied {
  files: SubmissionFile[];
  intake: Intake;
}

/** A student's files. If neither they nor our copy has changed, the copy spares unzipping them again. */
export async function tidiedFiles(
  student: Student,
  saved: StudentRecord | undefined,
  build: string,
  out: OutFolder,
): Promise<Tidied> {
  const { id } = student.identity;
  const packed = student.list();
  const stamp = digestOf(packed.stamp, build);
  if (saved?.intake.stamp === stamp && saved.intake.problems.length === 0) {
    const copies = saved.intake.paths.map((path) => ({
      path,
      bytes: out.read(sourcePath(id, path)) ?? new Uint8Array(),
    }));
    if (keyOf(copies) === saved.intake.filesKey) return { files: copies, intake: saved.intake };
  }
  const { files, problems, notes } = await packed.unpack();
  const filesKey = keyOf(files);
  // Only their size tells two hand-ins apart when neither can be opened.
  const code = digestOf(id, filesKey, problems.length > 0 ? String(packed.bytes) : '');
  // The letter keeps a spreadsheet from reading the code as a number.
  const handIn = `h${code.slice(0, 10)}`;
  return {
    files,
    intake: { handIn, paths: files.map(({ path }) => path), problems, notes, stamp, filesKey },
  };
}

function keyOf(files: readonly SubmissionFile[]): string {
  return digestOf(...files.flatMap(({ path, bytes }) => [path, bytes]));
}
