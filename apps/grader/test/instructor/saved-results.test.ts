import { existsSync, readdirSync, readlinkSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { course, LAB, program } from './support.ts';

const [RIGHT, WRONG] = [program(), program({ fails: ['reveal'] })];
const CLASS = { 'class/s-1/a.py': RIGHT, 'class/s-2/a.py': WRONG };

describe('saved findings', () => {
  it('are reused for new points, and an unchanged run rewrites nothing', async () => {
    const { grade, at } = course(CLASS);
    const inodes = () =>
      readdirSync(at('out'), { recursive: true, encoding: 'utf8' })
        .map((path) => [path, statSync(at(`out/${path}`))] as const)
        .filter(([, stats]) => stats.isFile())
        .map(([path, { ino, mtimeMs }]) => [path, ino, mtimeMs]);
    await grade();
    const before = inodes();
    expect((await grade()).jobs).toEqual([]);
    expect(inodes()).toEqual(before);
    expect(await grade({ as: { ...LAB, points: { ...LAB.points, reveal: 50 } } })).toMatchObject({
      jobs: [],
      results: [{ score: 130 }, { score: 80 }],
    });
  });

  it.each([
    { seed: 2 },
    { fresh: true },
    { toolchain: 'two' },
    { as: { ...LAB, strictness: 'exact' as const } },
  ])('are not reused after a change (%#)', async (change) => {
    const { grade } = course(CLASS);
    await grade();
    expect((await grade(change)).jobs).toHaveLength(2);
  });

  it('are reused when only a title or the name has changed', async () => {
    const titled = (title) => ({
      ...LAB,
      name: title,
      title,
      files: { notes: { title, patterns: ['*.txt'] } },
    });
    const { grade } = course(CLASS, titled('Hangmna'));
    await grade();
    const { jobs, results } = await grade({ as: titled('Hangman'), renamed: true });
    expect(jobs).toEqual([]);
    expect(results[0].checks.at(-1).title).toBe('Hangman');
  });

  it("of a regrade with its own seed stand until the student's files or the checks change", async () => {
    const { grade, write } = course(CLASS);
    const seedsOf = async (options = {}) => (await grade(options)).jobs.map(({ seed }) => seed).sort();
    await grade();
    expect(await seedsOf({ student: 's-1', seed: 7 })).toEqual([7]);
    expect(await seedsOf()).toEqual([]);
    expect(await seedsOf({ as: { ...LAB, title: 'Another' }, fresh: true })).toEqual([1, 7]);
    expect(await seedsOf({ student: 's-1', seed: undefined })).toEqual([7]);
    write({ 'class/s-1/words.txt': 'cat' });
    expect(await seedsOf()).toEqual([1]);
    expect(await seedsOf({ student: 's-1', seed: 7 })).toEqual([7]);
    expect(await seedsOf({ as: { ...LAB, strictness: 'exact' } })).toEqual([1, 1]);
  });

  it('are not reused for changed files, errors, time-outs or a spoilt record', async () => {
    const { grade, write, at } = course({
      ...CLASS,
      'class/s-3/a.py': program({ error: 'Ours.' }),
      'class/s-4/a.py': program({ isTransient: true }),
    });
    await grade();
    write({ 'class/s-1/words.txt': 'cat' });
    expect((await grade()).jobs).toHaveLength(3);
    for (const spoilt of ['{"form', '{"format":1,"data":{"identity":{"id":"s-1"}}}']) {
      for (const name of readdirSync(at('out/.gamemark/students')))
        write({ [`out/.gamemark/students/${name}`]: spoilt });
      expect((await grade()).jobs).toHaveLength(4);
    }
  });
});

describe('the output folder', () => {
  it("loses only our own stale files, and sets aside the instructor's", async () => {
    const { grade, write, read, at } = course({
      ...CLASS,
      'class/s-3/a.py': RIGHT,
      'out/grades.csv': 'mine',
    });
    await grade();
    write({ 'out/feedback/s-1.txt': 'edited', 'out/sources/s-2/notes.txt': 'notes' });
    for (const id of ['s-2', 's-3']) rmSync(at(`class/${id}`), { recursive: true });
    const { text } = await grade();
    expect(
      ['grades.yours-1.csv', 'feedback/s-1.yours-1.txt', 'sources/s-2/notes.txt'].map((path) =>
        read(`out/${path}`),
      ),
    ).toEqual(['mine', 'edited', 'notes']);
    expect(
      ['feedback/s-2.txt', 'sources/s-2/a.py', 'sources/s-3'].filter((path) => existsSync(at(`out/${path}`))),
    ).toEqual([]);
    expect(text).toMatch(/not in this download.*\n {2}s-2|not in this download.*\n {2}s-3/);
    expect(readdirSync(at('out/earlier'))).toEqual(['s-2', 's-3']);
  });

  it("sets aside the instructor's folder, link or file where another kind is due", async () => {
    const { grade, read, at } = course({ ...CLASS, 'out/grades.csv/a': 'mine', 'out/feedback': 'too' });
    symlinkSync('nowhere', at('out/report.html'));
    await grade();
    expect([read('out/grades.yours-1.csv/a'), read('out/feedback.yours-1')]).toEqual(['mine', 'too']);
    expect(readlinkSync(at('out/report.yours-1.html'))).toBe('nowhere');
    expect(readdirSync(at('out/feedback'))).toEqual(['s-1.txt', 's-2.txt']);
  });

  it('never grades from a copy in sources/ that somebody edited', async () => {
    const { grade, write, read } = course(CLASS);
    await grade();
    write({ 'out/sources/s-2/a.py': RIGHT });
    expect((await grade({ fresh: true })).byId['s-2']?.score).toBe(80);
    expect([read('out/sources/s-2/a.py'), read('out/sources/s-2/a.yours-1.py')]).toEqual([WRONG, RIGHT]);
  });

  it('takes a second download beside the first', async () => {
    const { grade } = course({ ...CLASS, 'late/s-2/b.py': RIGHT, 'late/s-3/a.py': WRONG });
    await grade();
    const { results, jobs } = await grade({ downloads: ['class', 'late'] });
    expect([results.map(({ score }) => score), jobs.length]).toEqual([[100, 100, 80], 2]);
  });

  it('copes with a file that becomes a folder', async () => {
    const { grade, write, at, read } = course({ ...CLASS, 'class/s-1/words': 'a' });
    await grade();
    rmSync(at('class/s-1/words'));
    write({ 'class/s-1/words/list': 'b' });
    await grade();
    expect(read('out/sources/s-1/words/list')).toBe('b');
    expect(readdirSync(at('out/sources/s-1'))).toEqual(['a.py', 'words']);
  });

  it("refuses another game's grades", async () => {
    const { grade } = course(CLASS);
    await grade();
    await expect(grade({ as: { ...LAB, game: 'dialogues', dialogues: [] } })).rejects.toThrow(
      /holds the grades of a hangman assignment/,
    );
  });
});

it('--student grades one again, keeps the evidence and shows both scores', async () => {
  const { grade, write, at, read } = course(CLASS);
  await grade();
  write({ 'class/s-1/a.py': WRONG, 'class/s-2/a.py': RIGHT });
  const { text, jobs, results } = await grade({ student: 's-2' });
  expect([jobs.length, results.map(({ score }) => score)]).toEqual([1, [100, 100]]);
  expect(text).toMatch(/Before: 80\/100.*\n.*After: {2}100\/100.*\n {2}reveal: fail, now pass/);
  expect(read(`out/earlier/s-2/${readdirSync(at('out/earlier/s-2'))[1]}`)).toContain('Score: 80/100');
  expect(read('out/sources/s-1/a.py')).toBe(RIGHT);
  await expect(grade({ student: 's-9' })).rejects.toThrow('No submission has the id "s-9"');
  await expect(grade({ student: 's-2', as: { ...LAB, strictness: 'exact' } })).rejects.toThrow(
    'Grade the whole class',
  );
});

it('giving points to an optional check grades everyone again', async () => {
  const { grade } = course({ 'class/ada.py': program() });
  await grade();
  const { jobs, byId } = await grade({ as: { ...LAB, points: { ...LAB.points, 'hides-secret': 5 } } });
  expect(jobs).toHaveLength(1);
  expect(byId.ada).toMatchObject({ status: 'graded', score: 105 });
});
