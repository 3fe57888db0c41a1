import { isUtf8 } from 'node:buffer';
import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';
import { HandInProblem, LISTING_LIMIT, type ListedFile, tooManyFiles } from './listed-file.ts';

export interface OpenZip {
  entries: ListedFile[];
  close(): void;
}

const OPTIONS = { decodeStrings: false, autoClose: false };
const UTF8_FLAG = 0x800;
const [STORED, DEFLATED] = [0, 8];
const [FILE_TYPE, SYMBOLIC_LINK] = [0o170000, 0o120000];

/** Lists a zip's plain files, from its path or its bytes, without unpacking any. */
export async function openZip(source: string | Buffer, limit: number = LISTING_LIMIT): Promise<OpenZip> {
  const zip = await orDamaged(() =>
    typeof source === 'string'
      ? yauzl.openPromise(source, OPTIONS)
      : yauzl.fromBufferPromise(source, OPTIONS),
  );
  try {
    if (zip.entryCount > limit) throw tooManyFiles(limit);
    return { entries: await orDamaged(() => entriesOf(zip)), close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error;
  }
}

async function entriesOf(zip: yauzl.ZipFile): Promise<ListedFile[]> {
  const entries: ListedFile[] = [];
  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry);
    const isLink = ((entry.externalFileAttributes >>> 16) & FILE_TYPE) === SYMBOLIC_LINK;
    const path = name
      .split('/')
      .filter((part) => part !== '' && part !== '.')
      .join('/');
    if (path !== '' && !name.endsWith('/') && !isLink)
      entries.push({
        path,
        size: entry.uncompressedSize,
        stamp: `${entry.crc32} ${entry.compressedSize}`,
        read: () => contentsOf(zip, entry),
      });
  }
  return entries;
}

/** macOS writes UTF-8 names without setting the format's flag for them. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: yauzl.Entry): string {
  const flags = isUtf8(fileNameRaw) ? UTF8_FLAG : generalPurposeBitFlag;
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false).normalize();
}

async function contentsOf(zip: yauzl.ZipFile, entry: yauzl.Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new HandInProblem('A zip file is protected by a password.');
  if (![STORED, DEFLATED].includes(entry.compressionMethod))
    throw new HandInProblem('A zip file uses a kind of compression that Gamemark cannot unpack.');
  return orDamaged(async () => {
    // yauzl stops at the size that the entry declares, so a false size can't fill the memory.
    const chunks: Buffer[] = [];
    for await (const chunk of await zip.openReadStreamPromise(entry)) chunks.push(chunk);
    const bytes = Buffer.concat(chunks);
    if (crc32(bytes) !== entry.crc32) throw new Error('Wrong checksum');
    return bytes;
  });
}

async function orDamaged<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    if (cause instanceof Error && 'syscall' in cause) throw cause;
    throw new HandInProblem('A zip file is damaged, or is not really a zip.', { cause });
  }
}
