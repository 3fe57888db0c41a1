import { type BundleFile, zipOf } from '../bundle/zip.ts';
import { isZip } from '../intake/file-kinds.ts';

export interface Returned {
  /** The name that the LMS knows the student's hand-in by. */
  path: string;
  text: string;
}

/** Canvas gives each file the name of the student's own, so feedback on a zip is itself a zip. */
export async function feedbackZip(feedback: readonly Returned[]): Promise<Buffer> {
  const files = feedback.map(
    async ({ path, text }): Promise<BundleFile> => ({
      path: path.replace(/[\\:]/g, '_'),
      content: isZip(path) ? await zipOf([{ path: 'feedback.txt', content: text }]) : text,
    }),
  );
  return zipOf(await Promise.all(files));
}
