import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readHandIn } from '../../src/intake/files/read-hand-in.ts';
import { unpack } from '../../src/intake/files/unpack.ts';
import { type Files, scratch, zip } from './support.ts';

async function attachments(files: Files) {
  const entries = Object.entries(files).map(([path, content]) => ({
    path,
    size: content.length,
    stamp: '',
    read: async () => Buffer.from(content),
  }));
  const unpacked = await unpack(entries, true);
  return {
    ...unpacked,
    texts: Object.fromEntries(unpacked.files.map(({ path, bytes }) => [path, String(bytes)])),
  };
}

const renamed = (archive: Buffer, from: string, to: string) =>
  Buffer.from(archive.toString('latin1').replaceAll(from, to), 'latin1');

/** Changes the last entry's record in the central directory. */
function patched(archive: Buffer, change: (record: Buffer) => void) {
  change(archive.subarray(archive.lastIndexOf('PK\x01\x02')));
  return archive;
}

describe('tidying', () => {
  it('opens zips in zips and drops wrappers and what an IDE left', async () => {
    const project = await zip({
      'Lab 3/src/Row.java': 'row',
      'Lab 3/report.pdf': 'pdf',
      'Lab 3/bin/Row.class': '',
      'Lab 3/out/production/Row.java': 'stale',
      'Lab 3/.idea/workspace.xml': '',
      'Lab 3/env/pyvenv.cfg': '',
      'Lab 3/env/bin/activate_this.py': '',
      '__MACOSX/Lab 3/._report.pdf': '',
    });
    const { texts, problems } = await attachments({ 'outer.zip': await zip({ 'final/inner.zip': project }) });
    expect(texts).toEqual({ 'report.pdf': 'pdf', 'src/Row.java': 'row' });
    expect(problems).toEqual([]);
  });

  it('keeps a program whose only source is in a folder called build', async () => {
    expect((await attachments({ 'build/game.py': 'a', 'notes.txt': 'b' })).texts).toHaveProperty([
      'build/game.py',
    ]);
  });

  it('reads Windows separators, and folders listed as files', async () => {
    const archive = renamed(await zip({ src: '', 'src#Row.java': 'row', 'a.txt': '' }), 'src#', 'src\\');
    expect(Object.keys((await attachments({ 'a.zip': archive })).texts)).toEqual(['a.txt', 'src/Row.java']);
  });

  it.each([
    ['UTF-8 without its flag', 'cafe\xcc\x81.py'],
    ['the DOS code page', 'caf\x82.py'],
  ])('reads accented names in %s', async (_, raw) => {
    const stand = 'x'.repeat(raw.length);
    const archive = patched(renamed(await zip({ [stand]: 'a' }), stand, raw), (record) =>
      record.writeUInt16LE(0, 8),
    );
    expect((await attachments({ 'a.zip': archive })).texts).toEqual({ 'café.py': 'a' });
  });

  it('gives Java files their names back', async () => {
    expect(Object.keys((await attachments({ 'Row-1.java': '', 'Game (2).java': '' })).texts)).toEqual([
      'Game.java',
      'Row.java',
    ]);
  });

  it('keeps one copy of files that are both loose and zipped', async () => {
    const archive = await zip({ 'src/Row.java': 'row', 'src/Game.java': 'game', 'a.txt': '' });
    const { texts, problems } = await attachments({ 'a.zip': archive, 'Row.java': 'row', 'r.pdf': 'pdf' });
    expect(Object.keys(texts)).toEqual(['a.txt', 'r.pdf', 'src/Game.java', 'src/Row.java']);
    expect(problems).toEqual([]);
  });

  it('keeps a version in a zip apart from the loose one', async () => {
    const files = { 'game.py': 'new', 'old.zip': await zip({ 'game.py': 'old' }) };
    for (const handIn of [files, { 'a.zip': await zip(files) }])
      expect((await attachments(handIn)).texts).toEqual({ 'game.py': 'new', 'old.zip/game.py': 'old' });
  });

  it('keeps the packages that the program imports, with their own', async () => {
    const { texts } = await attachments({
      'src/a.js': 'require("ask"); import x from "@lab/colour/red.js";',
      'eslint.config.js': 'require("linter")',
      'node_modules/ask/package.json': '{ "dependencies": { "strip": "1" } }',
      'node_modules/strip/dist/index.js': '',
      'node_modules/@lab/colour/red.js': '',
      'node_modules/linter/index.js': '',
    });
    expect(Object.keys(texts)).toEqual([
      'eslint.config.js',
      'node_modules/@lab/colour/red.js',
      'node_modules/ask/package.json',
      'node_modules/strip/dist/index.js',
      'src/a.js',
    ]);
  });

  it('leaves out a package that would pass the limits, and says so', async () => {
    const huge = Array.from({ length: 2000 }, (_, number) => [`node_modules/huge/${number}.js`, '']);
    expect(await attachments({ 'a.js': 'require("huge")', ...Object.fromEntries(huge) })).toMatchObject({
      files: [{ path: 'a.js' }],
      problems: [],
      notes: [expect.stringContaining('node_modules was left out')],
    });
  });

  it('names the cause when an editor added an ending to the only source file', async () => {
    expect((await attachments({ 'Row.java.txt': 'row' })).problems).toEqual([
      expect.stringContaining('saved as a text document'),
    ]);
    expect((await attachments({ 'Row.java.txt': 'row', 'Row.java': 'row' })).problems).toEqual([]);
  });

  it('gives the same files however they are wrapped', async () => {
    const files = { 'game.py': 'a', 'data/words.txt': 'b' };
    const wrapping = fc.array(fc.constantFrom('zip', 'folder'), { maxLength: 4 });
    const isSame = fc.asyncProperty(wrapping, async (layers) => {
      let wrapped: Files = files;
      for (const layer of layers)
        wrapped =
          layer === 'zip'
            ? { 'a.zip': await zip(wrapped) }
            : Object.fromEntries(Object.entries(wrapped).map(([path, text]) => [`lab/${path}`, text]));
      expect((await attachments(wrapped)).texts).toEqual(files);
    });
    await fc.assert(isSame, { seed: 1, numRuns: 25 });
  });
});

describe('archives that cannot be used', () => {
  const source = { 'aa/game.py': 'print("hello")' };
  const nested = async (depth: number): Promise<Buffer> =>
    zip(depth > 1 ? { 'a.zip': await nested(depth - 1) } : source);

  it.each<[string, () => Promise<Buffer>, RegExp]>([
    ['cut short', async () => (await zip(source)).subarray(0, 40), /damaged/],
    [
      'with a changed byte',
      async () => renamed(await zip(source, { compress: false }), 'hello', 'jello'),
      /damaged/,
    ],
    ['encrypted', async () => patched(await zip(source), (record) => record.writeUInt16LE(1, 8)), /password/],
    ['climbing out', async () => renamed(await zip(source), 'aa/', '../'), /outside its own folder/],
    [
      'too large',
      async () => patched(await zip(source), (record) => record.writeUInt32LE(2 ** 30, 24)),
      /larger than 100 MB/,
    ],
    [
      'larger than it says',
      async () => patched(await zip({ 'a.py': ' '.repeat(1e6) }), (record) => record.writeUInt32LE(9, 24)),
      /damaged/,
    ],
    ['nested too deep', () => nested(5), /nested more than 4 deep/],
    [
      'with too many files',
      () =>
        zip(Object.fromEntries(Array.from({ length: 2001 }, (_, n) => [`${n}.py`, ''])), { compress: false }),
      /more than 2000 files/,
    ],
  ])('names the cause for a zip %s', async (_, make, cause) => {
    expect(await attachments({ 'a.zip': await make() })).toMatchObject({
      files: [],
      problems: [expect.stringMatching(cause)],
    });
  });

  it('does not count the zip itself among its files', async () => {
    const files = Object.fromEntries(Array.from({ length: 2000 }, (_, n) => [`${n}.py`, '']));
    expect((await attachments({ 'a.zip': await zip(files, { compress: false }) })).files).toHaveLength(2000);
  });

  it('names an unsupported kind', async () => {
    expect((await attachments({ 'a.rar': 'Rar!' })).problems).toEqual([
      'Gamemark opens zip files, but not .rar archives.',
    ]);
  });

  it('leaves out symbolic links', async () => {
    expect(
      (await attachments({ 'a.zip': await zip({ 'link.py': 'other.py' }, { mode: 0o120777 }) })).files,
    ).toEqual([]);
  });
});

describe('readHandIn', () => {
  it('counts only a zip as final, and follows no link', async () => {
    const root = scratch({
      'work/game.py': '',
      'work/node_modules/a.js': '',
      'a.zip': await zip({ 'game.py': '' }),
      'key.txt': '',
    });
    symlinkSync(join(root, 'key.txt'), join(root, 'work/words.txt'));
    for (const [path, isFinal] of [
      ['work', false],
      ['work/game.py', false],
      ['a.zip', true],
    ] as const)
      expect(await readHandIn(join(root, path))).toMatchObject({ files: [{ path: 'game.py' }], isFinal });
  });

  it.skipIf(process.platform !== 'linux')('reads a file whose name is not UTF-8', async () => {
    const root = scratch();
    writeFileSync(Buffer.from(join(root, 'café.py'), 'latin1'), '');
    expect((await readHandIn(root)).files).toMatchObject([{ path: 'café.py' }]);
  });

  it('names the path and the cause', async () => {
    await expect(readHandIn(join(scratch({ 'a.zip': 'text' }), 'a.zip'))).rejects.toThrow(
      /Cannot use .*a\.zip\. A zip file is damaged/,
    );
  });
});
