import { isZip } from '../../intake/files/file-kinds.ts';
import { type BundleFile, zipOf } from './zip.ts';

export interface Returned {
  /** The name that the LMS knows the student's hand-in by. */
  path: string;
  text: string;
}

/** Canvas gives each file the name of the student's own, so feedback on a zip is itself a zip. */
export async function feedbackZip(feedback: readonly Returned[]): Promise<Buffer> {
  const files: BundleFile[] = [];
  for (const { path, text } of feedback) {
    const content = isZip(path) ? await zipOf([{ path: 'feedback.txt', content: text }]) : text;
    files.push({ path: path.replace(/[\\:]/g, '_'), content });
  }
  return zipOf(files);
}
