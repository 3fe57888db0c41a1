import { readdirSync, renameSync, rmSync } from 'node:fs';
import { describe, expect, it, test } from 'vitest';
import { publishAgain } from '../../src/publish/mark-and-publish.ts';
import { OutFolder } from '../../src/store/out-folder.ts';
import { course, LAB, program, unzip } from './support.ts';

const [RIGHT, WRONG] = [program(), program({ fails: ['reveal'] })];
const CLASS = { 'class/s-1/a.py': RIGHT, 'class/s-2/a.py': WRONG };
const LATE = { ...LAB, late: { percent: 10, per: 'day', maxPercent: 100 } } as const;
const scores = ({ results }) => results.map(({ status, score }) => (status === 'graded' ? score : status));
const gradebook = (points = '10') =>
  `Student,ID,SIS Login ID,Section,${LAB.name} (5)\n    Points Possible,,,,${points}\nOne,101,s-1,A,\nTwo,102,s-2,A,\nThree,103,s-3,A,\n`;

describe('belongs to one assignment', () => {
  it.each([
    ['name', { name: 'lab-4' }, {}],
    ['title and other checks', { title: 'Lab 4', strictness: 'exact' }, {}],
    ['file and other checks', { strictness: 'exact' }, { assignment: 'week-4/lab.yaml' }],
  ])('and refuses one with another %s, until that is confirmed', async (_, change, options) => {
    const { grade, read } = course(CLASS);
    await grade();
    const [next, results] = [{ as: { ...LAB, ...change }, ...options }, read('out/results.json')];
    await expect(grade(next)).rejects.toThrow(/holds the grades of .* add --renamed/);
    expect(read('out/results.json')).toBe(results);
    await grade({ ...next, renamed: true });
    expect((await grade(next)).jobs).toEqual([]);
  });

  it('even when its hidden folder and its backup are gone', async () => {
    const { grade, at } = course(CLASS);
    await grade();
    for (const folder of ['.gamemark', 'backup']) rmSync(at(`out/${folder}`), { recursive: true });
    await expect(grade({ as: { ...LAB, name: 'lab-4' } })).rejects.toThrow('--renamed');
  });
});

describe('remembers', () => {
  const files = {
    'class/Lab_s-1_attempt_2026-09-21-10-00-00_a.py': RIGHT,
    'class/Lab_s-2_attempt_2026-09-19-10-00-00_a.py': WRONG,
    'a.csv': 'id,extra points\ns-2,1',
    'b.csv': 'id,comment\ns-2,Well done.',
    'book.csv': gradebook().replace(LAB.name, 'Week 3'),
  };
  const options = {
    due: '2026-09-20',
    gradebook: 'book.csv',
    column: 'Week 3',
    adjust: ['a.csv', 'b.csv'],
    anyLanguage: true,
    seed: 7,
  };
  const IN_JAVA = { ...LATE, languages: ['java'] };

  it('every option that decides a grade', async () => {
    const { grade, read } = course(files, IN_JAVA);
    const first = await grade(options);
    expect(scores(first)).toEqual([90, 81]);
    const imported = read('out/gradebook-import.csv');
    for (const typed of [{}, { adjust: ['b.csv'] }]) {
      expect(await grade(typed)).toMatchObject({ results: first.results, jobs: [] });
      expect(read('out/gradebook-import.csv')).toBe(imported);
    }
  });

  it.each([
    ['due', [100, 81]],
    ['adjust', [90, 80]],
    ['any-language', ['review', 'review']],
  ])('%s until it is told to forget it', async (option, expected) => {
    const { grade } = course(files, IN_JAVA);
    await grade(options);
    await grade({ forget: [option] });
    expect(scores(await grade())).toEqual(expected);
  });

  it("the class's seed and not one student's", async () => {
    const { grade } = course(CLASS);
    await grade({ seed: 7 });
    await grade({ student: 's-1', seed: 8 });
    expect((await grade({ fresh: true })).jobs.map(({ seed }) => seed).sort()).toEqual([7, 8]);
    expect((await grade()).jobs).toEqual([]);
    expect((await grade({ forget: ['seed'] })).jobs.map(({ seed }) => seed)).toEqual([1]);
  });

  it('no --replace-grades', async () => {
    const { grade, read } = course({ ...CLASS, 'book.csv': gradebook().replace('s-1,A,', 's-1,A,3') });
    await grade({ gradebook: 'book.csv', replaceGrades: true });
    expect(read('out/gradebook-import.csv')).toContain('One,101');
    await grade();
    expect(read('out/gradebook-import.csv')).not.toContain('One,101');
  });

  it('a file that is gone, and stops', async () => {
    const { grade, at } = course(files, IN_JAVA);
    await grade(options);
    rmSync(at('a.csv'));
    await expect(grade()).rejects.toThrow(/remembers --adjust .*a\.csv.*--forget adjust/);
  });
});

describe('lists each final grade that changed', () => {
  it.each([
    ['a new hand-in; reveal: fail, now pass', { 'class/s-2/a.py': RIGHT }, {}, '100/100'],
    ['the points changed', {}, { as: { ...LAB, points: { ...LAB.points, reveal: 30 } } }, '80/110'],
    [
      '"Your instructor added points. (+2)"',
      { 'a.csv': 'id,extra points\ns-2,2' },
      { adjust: ['a.csv'] },
      '82/100',
    ],
    ['The program is in Python', {}, { as: { ...LAB, languages: ['java'] } }, 'held for review'],
  ])('because of: %s', async (why, files, options, now) => {
    const { grade, write, at, read } = course(CLASS);
    await grade();
    write(files);
    expect((await grade(options)).text).toContain(`s-2: 80/100, now ${now}. Why: ${why}`);
    const [result, feedback] = readdirSync(at('out/earlier/s-2')).map((name) =>
      read(`out/earlier/s-2/${name}`),
    );
    expect([JSON.parse(result).score, feedback]).toEqual([80, expect.stringContaining('Score: 80/100')]);
    expect((await grade(options)).text).not.toContain('changed since');
  });
});

describe('reports what is lost or damaged', () => {
  /** s-1 has a coded override. s-2's is without a code, and for an earlier hand-in. */
  async function adjustedCourse() {
    const made = course({ ...CLASS, 'ta.csv': 'id,override\ns-2,50' });
    await made.grade({ adjust: ['ta.csv'] });
    made.write({
      'class/s-2/a.py': RIGHT,
      'out/adjustments.csv': made.read('out/adjustments.csv').replace(/^(s-1,,\w+),/m, '$1,90'),
    });
    expect(scores(await made.grade())).toEqual([90, 100]);
    return made;
  }

  it.each([
    ['.gamemark/ties.json', ''],
    ['.gamemark/ties.json', '{"format":2}'],
    ['.gamemark/run.json', '{"form'],
    ['.gamemark/students', undefined],
    ['.gamemark', undefined],
    ['adjustments.csv', undefined],
    ['results.json', undefined],
  ])('%s as %j, and changes no grade', async (path, content) => {
    const { grade, write, at } = await adjustedCourse();
    rmSync(at(`out/${path}`), { recursive: true });
    if (content !== undefined) write({ [`out/${path}`]: content });
    const outcome = await grade();
    expect(scores(outcome)).toEqual([90, 100]);
    expect(outcome.text).toMatch(/Lost or damaged[\s\S]*earlier hand-in/);
    expect((await grade()).text).not.toContain('Lost or damaged');
  });

  it('ties without their backup, and applies no old mark to a new hand-in', async () => {
    const { grade, at } = await adjustedCourse();
    for (const folder of ['.gamemark', 'backup']) rmSync(at(`out/${folder}/ties.json`));
    expect(await grade()).toMatchObject({
      results: [{ score: 90 }, { score: 100 }],
      text: expect.stringContaining('ties.json'),
    });
  });

  it('findings that a regrade of one student would need', async () => {
    const { grade, at } = await adjustedCourse();
    rmSync(at('out/.gamemark/students'), { recursive: true });
    await expect(grade({ student: 's-1' })).rejects.toThrow('Grade the whole class');
  });

  it.each(['adjustments.xlsx', 'adjustments (1).csv', 'Copy of adjustments.ods'])(
    'edits saved as %s',
    async (name) => {
      const { grade, write } = course(CLASS);
      await grade();
      write({ [`out/${name}`]: '', 'out/~$adjustments.xlsx': '' });
      expect((await grade()).notices).toMatchObject([{ items: [name] }]);
    },
  );
});

describe('after a resubmission, the same mark', () => {
  const MARK = 'id,override\ns-2,50\n';
  async function resubmitted() {
    const made = course({ ...CLASS, 'ta.csv': MARK });
    await made.grade({ adjust: ['ta.csv'] });
    made.write({ 'class/s-2/a.py': RIGHT });
    expect(scores(await made.grade())).toEqual([100, 100]);
    return made;
  }

  it.each([
    ['in a new row', [{ 'ta.csv': `${MARK}s-2,50` }], []],
    ['in a new row, and the old one is then erased', [{ 'ta.csv': `${MARK}s-2,50` }, { 'ta.csv': MARK }], []],
    ['in another file', [{ 'tb.csv': MARK }], ['tb.csv']],
    ['once it has been erased', [{ 'ta.csv': 'id,override\ns-2,' }, { 'ta.csv': MARK }], []],
  ])('counts when it is typed again %s', async (_, edits, adjust) => {
    const { grade, write } = await resubmitted();
    for (const files of edits) {
      write(files);
      await grade({ adjust });
    }
    expect(scores(await grade())).toEqual([100, 50]);
  });

  it('stays off when its file is only left out for a run, or renamed', async () => {
    const { grade, at } = await resubmitted();
    await grade({ forget: ['adjust'] });
    renameSync(at('ta.csv'), at('final.csv'));
    expect(scores(await grade({ adjust: ['final.csv'] }))).toEqual([100, 100]);
  });
});

describe('a corrected copy', () => {
  const files = {
    'class/one_101_9001_a.py': RIGHT,
    'class/two_LATE_102_9002_a.py': WRONG,
    'fixed/102/a.py': RIGHT,
    'ta.csv': 'id,days late\n102,2',
  };

  it.each([
    { downloads: ['class', 'fixed'] },
    { downloads: ['class', 'fixed', 'class'] },
    { downloads: ['fixed'], student: '102' },
  ])('keeps its lateness and its place in feedback.zip (%j)', async (options) => {
    const { grade, at } = course(files, LATE);
    expect(scores(await grade({ adjust: ['ta.csv'] }))).toEqual([100, 60]);
    expect(scores(await grade(options))).toEqual([100, 80]);
    expect(String((await unzip(at('out/feedback.zip')))['two_LATE_102_9002_a.py'])).toContain(
      'Score: 80/100',
    );
  });
});

describe('with a gradebook', () => {
  it('an override gives a missing student a grade, until they hand in', async () => {
    const { grade, read, write } = course({
      ...CLASS,
      'book.csv': gradebook(),
      'ta.csv': 'id,override\ns-3,40',
    });
    await grade({ gradebook: 'book.csv', adjust: ['ta.csv'] });
    const { byId, text } = await grade({ student: 's-1' });
    expect(byId[103]).toMatchObject({ status: 'graded', score: 40, missing: true });
    expect(text).not.toMatch(/Missing|no hand-in/);
    expect(read('out/gradebook-import.csv')).toContain('Three,103,s-3,A,4\n');
    write({ 'class/103/a.py': RIGHT });
    expect((await grade()).text).toContain('Three (103): 40/100, now 100/100');
  });

  it.each(['"1,000.00"', '"1.000,00"', '"1 000,00"', '"1\u202f000,00"', "1'000.00"])(
    '%s points are a thousand',
    async (points) => {
      const { grade, read } = course({ ...CLASS, 'book.csv': gradebook(points) });
      await grade({ gradebook: 'book.csv' });
      expect(read('out/gradebook-import.csv')).toContain('One,101,s-1,A,1000\n');
    },
  );

  it('"1,000" points are in doubt', async () => {
    const { grade } = course({ ...CLASS, 'book.csv': gradebook('"1,000"') });
    await expect(grade({ gradebook: 'book.csv' })).rejects.toThrow('could be thousands or a fraction');
  });
});

test('a class is marked and published again from its output folder alone', async () => {
  const lab = course({
    'class/ada/game.py': program(),
    'class/bob/game.py': program({ fails: ['reveal'] }),
    'class/stray.txt': '',
  });
  const before = await lab.grade({ adjust: [], anyLanguage: true });
  rmSync(lab.at('class'), { recursive: true });
  const again = async () => {
    const out = new OutFolder(lab.at('out'));
    return publishAgain(out).finally(() => out.close());
  };
  const report = lab.read('out/report.html');
  rmSync(lab.at('out/report.html'));
  expect(await again()).toMatchObject({ results: before.results, notices: before.notices });
  expect(lab.read('out/report.html')).toBe(report);

  lab.write({ 'out/adjustments.csv': 'id,override\nbob,42\n' });
  expect((await again()).results.map(({ score }) => score)).toEqual([before.byId.ada.score, 42]);
  rmSync(lab.at('out/.gamemark/students'), { recursive: true });
  await expect(again()).rejects.toThrow('Grade the class first.');
});
