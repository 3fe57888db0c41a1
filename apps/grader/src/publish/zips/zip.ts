import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { formatAssignment } from '@gamemark/assignments';
import { type Assignment, productPath } from '@gamemark/games';
import { ZipFile } from 'yazl';
import { name, version } from '../../../../../package.json';

export interface BundleFile {
  /** With forward slashes. */
  path: string;
  content: string | Uint8Array;
  isExecutable?: boolean;
}

/** So that the same files make the same zip. */
const FIXED_DATE = new Date(2000, 0, 1);
/** Compressing a smaller file costs more time than its bytes are worth. */
const SMALL_FILE = 16_384;
/** BullMQ is large, and no bundle uses a queue. */
const QUEUE_CODE = /^queue-\w+\.js$/;
const PRODUCT_FOLDERS = ['bin', 'dist', 'fixtures/assignments', 'fixtures/words'];

/**
 * This grader and one assignment, under `folder`. With Node alone,
 * `node FOLDER/bin/gamemark.js check FOLDER/assignment.yaml` then works.
 */
export async function graderFiles(assignment: Assignment, folder: string): Promise<BundleFile[]> {
  const product = await Promise.all(PRODUCT_FOLDERS.map(filesUnder));
  return [
    ...product.flat(),
    { path: 'LICENSE', content: await readFile(productPath('LICENSE')) },
    { path: 'package.json', content: JSON.stringify({ name, version, type: 'module' }) },
    { path: 'assignment.yaml', content: formatAssignment(assignment) },
  ].map((file) => ({ ...file, path: `${folder}/${file.path}` }));
}

export function zipOf(files: readonly BundleFile[]): Promise<Buffer> {
  const zip = new ZipFile();
  for (const { path, content, isExecutable } of files) {
    const mode = isExecutable ? 0o100755 : 0o100644;
    zip.addBuffer(Buffer.from(content), path, {
      mode,
      mtime: FIXED_DATE,
      compress: content.length > SMALL_FILE,
    });
  }
  zip.end();
  return buffer(zip.outputStream);
}

async function filesUnder(folder: string): Promise<BundleFile[]> {
  const entries = await readdir(productPath(folder), { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile() && !QUEUE_CODE.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name));
  return Promise.all(
    paths.sort().map(async (path) => ({
      path: relative(productPath(), path).replaceAll(sep, '/'),
      content: await readFile(path),
    })),
  );
}
