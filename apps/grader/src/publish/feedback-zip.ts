import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { isZip } from '../intake/file-kinds.ts';

export interface Returned {
  /** The name that the LMS knows the student's hand-in by. */
  path: string;
  text: string;
}

/** A fixed date, so that the same feedback makes the same zip. */
const DATED = { mtime: new Date(2000, 0, 1), compress: false };

/** Canvas gives each file the name of the student's own, so feedback on a zip is itself a zip. */
export async function feedbackZip(feedback: readonly Returned[]): Promise<Buffer> {
  const files = feedback.map(async ({ path, text }): Promise<[string, Buffer]> => {
    const bytes = Buffer.from(text);
    return [path, isZip(path) ? await zipOf([['feedback.txt', bytes]]) : bytes];
  });
  return zipOf(await Promise.all(files));
}

function zipOf(files: readonly [path: string, bytes: Buffer][]): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [path, bytes] of files) zip.addBuffer(bytes, path.replace(/[\\:]/g, '_'), DATED);
  zip.end();
  return buffer(zip.outputStream);
}
