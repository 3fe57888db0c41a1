import type { SubmissionFile } from '@gamemark/runner/files';
import type { Student } from '../intake/student.ts';
import { digestOf } from '../store/digest.ts';
import { filesKeyOf, handInCode, isHandInOfFormat1 } from '../store/hand-in-code.ts';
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
  const isUnchanged = saved?.intake.stamp === stamp && saved.intake.problems.length === 0;
  const isFormat1 = saved !== undefined && saved.intake.leftOut === undefined;
  const copies = saved && (isUnchanged || isFormat1) ? savedCopies(saved, out) : undefined;
  if (copies && isUnchanged) return { files: copies, intake: saved.intake };

  const { files, problems, notes, leftOut } = await packed.unpack();
  const filesKey = filesKeyOf(files);
  const keepsCode =
    problems.length === 0 &&
    (saved?.intake.filesKey === filesKey ||
      (copies !== undefined && copies.length > 0 && isHandInOfFormat1(files, copies)));
  const handIn =
    saved && keepsCode
      ? saved.intake.handIn
      : handInCode(id, files, problems.length > 0 ? packed.bytes : undefined);
  return {
    files,
    intake: { handIn, paths: files.map(({ path }) => path), problems, notes, leftOut, stamp, filesKey },
  };
}

/** Our copy of the files, unless somebody has changed it. */
function savedCopies({ identity, intake }: StudentRecord, out: OutFolder): SubmissionFile[] | undefined {
  const copies = intake.paths.map((path) => ({
    path,
    bytes: out.read(sourcePath(identity.id, path)) ?? new Uint8Array(),
  }));
  return filesKeyOf(copies) === intake.filesKey ? copies : undefined;
}
