import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { course, type Files, LAB, program, unzip, zip } from './support.ts';

const [RIGHT, WRONG] = [program(), program({ fails: ['reveal'] })];
const PER_DAY = { ...LAB, late: { percent: 10, per: 'day', maxPercent: 100 } } as const;
const within = (folder: string, files: Files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
const scores = ({ results }: { results: { id: string; status: string; score: number }[] }) =>
  Object.fromEntries(results.map(({ id, status, score }) => [id, status === 'graded' ? score : status]));

const CANVAS = {
  'onestudent_101_9001_lab_3_final.zip': await zip({ 'lab/hangman.py': RIGHT }),
  'twostudent_LATE_102_9002_report.pdf': '%PDF-',
  'twostudent_LATE_102_9010_Hangman-1.java': WRONG,
  'twostudent_LATE_102_9011_words-2.txt': 'cat',
  'thrée_student_103_9005_lab.rar': 'Rar!',
  'fourstudent_104_text.html': '<p>sorry</p>',
  'notes.txt': 'mine',
};

describe('Canvas', () => {
  it.each([
    ['zipped', async () => ({ 'class.zip': await zip(CANVAS) }), 'class.zip'],
    ['unpacked', async () => within('class', CANVAS), 'class'],
    [
      'unpacked and zipped again',
      async () => ({ 'class.zip': await zip(within('submissions', CANVAS)) }),
      'class.zip',
    ],
  ])('grades a download, %s, and accounts for every entry', async (_, files, download) => {
    const { grade, table, at } = course(await files());
    const outcome = await grade({ downloads: [download] });
    expect(scores(outcome)).toEqual({ 101: 100, 102: 80, 103: 'review', 104: 'review' });
    expect(outcome.byId[102]?.late).toBe(true);
    expect(outcome.byId[103]?.reasons).toEqual(['Gamemark opens zip files, but not .rar archives.']);
    expect(outcome.text).toContain('notes.txt: belongs to no student');
    expect(
      table('out/intake.csv')
        .map(({ entry }) => entry)
        .sort(),
    ).toEqual(Object.keys(CANVAS).sort());
    expect(['Hangman.java', 'words.txt'].every((name) => existsSync(at(`out/sources/102/${name}`)))).toBe(
      true,
    );
  });

  it('returns feedback as a zip on a zip and as text on source, for final grades only', async () => {
    const { grade, at } = course(within('class', CANVAS));
    await grade();
    const returned = await unzip(at('out/feedback.zip'));
    expect(Object.keys(returned)).toEqual([
      'onestudent_101_9001_lab_3_final.zip',
      'twostudent_LATE_102_9010_Hangman-1.java',
    ]);
    const [one, two] = Object.values(returned);
    expect(String((await unzip(one as Buffer))['feedback.txt'])).toContain('Score: 100/100');
    expect(String(two)).toContain('Score: 80/100');
    expect(String(two)).not.toMatch(/onestudent|101/);
  });

  it('keeps numbered files that were handed in together', async () => {
    const { grade } = course({ 'class/one_101_9001_lab-1.py': RIGHT, 'class/one_101_9002_lab-2.py': WRONG });
    expect((await grade()).jobs[0].files.map(({ path }) => path)).toEqual(['lab-1.py', 'lab-2.py']);
  });

  it.each([
    [
      ['team_1_101_9001_a.py', 'team_2_LATE_102_9002_a.py', 'team_12_103_9003_3_a.py'],
      [101, 102, 103],
    ],
    [
      ['team_1_101_9001_a.py', 'two_102_9002_a.py'],
      [101, 102],
    ],
    [
      ['one_101_9001_20260042_a.py', 'two_102_9002_3_a.py'],
      [101, 102],
    ],
    [
      ['one_11_901_20260042_a.py', 'two_12_902_a.py'],
      [11, 12],
    ],
  ])("tells a group's number from an id in %j", async (names, ids) => {
    const { grade } = course(Object.fromEntries(names.map((name) => [`class/${name}`, RIGHT])));
    expect(Object.keys((await grade()).byId).map(Number)).toEqual(ids);
  });

  it('reads anonymous downloads', async () => {
    const { grade } = course({ 'class/LATE_anon_aB3xZ_77_a.py': RIGHT, 'class/anon_12345_78_a.py': WRONG });
    expect(scores(await grade())).toEqual({ anon_aB3xZ: 100, anon_12345: 80 });
  });

  it.each([
    ['lab_1_2_one', 'lab_1_2_two'],
    ['one_2026_01_lab', 'two_2026_02_lab'],
  ])('does not take %s and %s for one student', async (one, two) => {
    const { grade } = course({ [`class/${one}.py`]: RIGHT, [`class/${two}.py`]: WRONG });
    expect(scores(await grade())).toEqual({ [one]: 100, [two]: 80 });
  });
});

it('grades a Moodle download in any of its three forms', async () => {
  const { grade, at } = course({
    'class.zip': await zip({
      'Student One_11_assignsubmission_file/lab.zip': await zip({ 'a.py': RIGHT }),
      'Student One_11_assignsubmission_onlinetext/onlinetext.html': 'hello',
      'Student Two_12_assignsubmission_file_/src/a.py': WRONG,
      'Student Three_13_assignsubmission_file_my_game.py': RIGHT,
    }),
  });
  const outcome = await grade({ downloads: ['class.zip'] });
  expect(scores(outcome)).toEqual({ 11: 100, 12: 80, 13: 100 });
  expect(outcome.byId[12]?.name).toBe('Student Two');
  expect(Object.keys(await unzip(at('out/feedback.zip')))).toEqual([
    'Student One_11_assignsubmission_file/feedback.txt',
    'Student Three_13_assignsubmission_file_/feedback.txt',
    'Student Two_12_assignsubmission_file_/feedback.txt',
  ]);
});

it('grades the latest Blackboard attempt, under the username on the receipt', async () => {
  const { grade } = course(
    within('class', {
      'Lab_3_s_one_attempt_2026-09-20-23-59-30.txt': 'Name: Student One (s_one)\r\nAssignment: Lab_3\r\n',
      'Lab_3_s_one_attempt_2026-09-20-23-59-30_a.py': RIGHT,
      'Lab_3_s_two_attempt_2026-09-19-10-00-00_a.py': RIGHT,
      'Lab_3_s_two_attempt_2026-09-22-00-00-01_b.py': WRONG,
    }),
    PER_DAY,
  );
  const outcome = await grade({ due: '2026-09-20' });
  expect(scores(outcome)).toEqual({ s_one: 100, s_two: 60 });
  expect(outcome.byId.s_one?.name).toBe('Student One');
});

it('grades the latest Brightspace attempt, by the clock and not the alphabet', async () => {
  const { grade } = course(
    within('class', {
      '501-77 - Student One - Sep 20, 2026 935 AM/a.py': WRONG,
      '501-77 - Student One - Sep 20, 2026 1035 PM/a.py': RIGHT,
      '502-77 - Student Two - Oct 1, 2026 1205 AM - a - b.py': WRONG,
      '502-77 - Student Two - Sep 30, 2026 1205 PM - a.py': RIGHT,
      'index.html': '',
    }),
  );
  expect(scores(await grade())).toEqual({ 501: 100, 502: 80 });
});

it.each(['poging', 'Versuch', 'tentative', 'попытка', '尝试'])(
  'reads a Blackboard download that says "%s"',
  async (word) => {
    const stem = `class/Lab 3_s1@uni.example_${word}_2026-09-20-10-11-12`;
    const { grade } = course({
      [`${stem}_main.py`]: RIGHT,
      [`${stem}_maths.py`]: RIGHT,
      [`${stem}.txt`]: 'Naam: Student One (s1@uni.example)',
    });
    expect(scores(await grade())).toEqual({ 's1@uni.example': 100 });
  },
);

it.each([
  ['30 sep. 2026 2235', '1 okt. 2026 935'],
  ['30 de abril de 2026 1035 p. m.', '1 de mayo de 2026 935 a. m.'],
  ['31 juil. 2026 22h35', '1 août 2026 09h35'],
  ['Mar 31, 2026 1235 PM', 'Apr 1, 2026 1235 AM'],
  ['2026年9月30日 2235', '2026年10月1日 935'],
])('takes a Brightspace attempt of %s to be before %s', async (earlier, later) => {
  const { grade } = course({
    [`class/501-77 - One - ${earlier}/a.py`]: WRONG,
    [`class/501-77 - One - ${later}/b.py`]: RIGHT,
  });
  const { byId, jobs } = await grade();
  expect([byId[501].status, jobs[0].files.map(({ path }) => path)]).toEqual(['graded', ['b.py']]);
});

it('holds Brightspace attempts whose dates are in doubt, and takes no --due for them', async () => {
  const { grade } = course({
    'class/501-77 - One - 03-04-2026 2235/a.py': RIGHT,
    'class/501-77 - One - 04-03-2026 2235/a.py': RIGHT,
    'class/502-77 - Two - 04-03-2026 2235/a.py': RIGHT,
  });
  expect(scores(await grade())).toEqual({ 501: 'review', 502: 100 });
  await expect(grade({ due: '2026-04-01' })).rejects.toThrow('could not be read');
});

describe('of two downloads', () => {
  it.each([
    ['Lab_s1_attempt_2026-09-19-10-00-00_a.py', 'Lab_s1_attempt_2026-09-20-20-00-00_a.py'],
    ['one_101_9001_a.py', 'one_LATE_101_9050_a-1.py'],
  ])('the later attempt is graded, whichever is named last: not %s', async (older, newer) => {
    const { grade } = course({ [`older/${older}`]: WRONG, [`newer/${newer}`]: RIGHT });
    for (const downloads of [
      ['older', 'newer'],
      ['newer', 'older'],
    ])
      expect(await grade({ downloads })).toMatchObject({ results: [{ score: 100 }], notices: [] });
  });

  it('that do not show the later attempt, the last named is graded, and that is said', async () => {
    const [one, two] = ['One_11_assignsubmission_file/a.py', 'Two_12_assignsubmission_file/a.py'];
    const { grade } = course({
      [`a/${one}`]: WRONG,
      [`a/${two}`]: RIGHT,
      [`b/${one}`]: RIGHT,
      [`b/${two}`]: RIGHT,
    });
    expect(await grade({ downloads: ['a', 'b'] })).toMatchObject({
      results: [{ score: 100 }, { score: 100 }],
      notices: [{ title: expect.stringContaining('named last'), items: ['One (11)'] }],
    });
  });
});

describe('a plain folder', () => {
  it('takes each folder and zip, each as a final hand-in', async () => {
    const { grade } = course({
      'class/s-1/a.py': RIGHT,
      'class/s-2.zip': await zip({ 'b.py': WRONG }),
      'class/s-3.zip': 'broken',
      'class/.DS_Store': '',
    });
    const outcome = await grade();
    expect(scores(outcome)).toEqual({ 's-1': 100, 's-2': 80, 's-3': 'review' });
    expect(Object.fromEntries(outcome.jobs.map(({ files, isFinal }) => [files[0]?.path, isFinal]))).toEqual({
      'a.py': true,
      'b.py': true,
    });
  });

  it('never grades its own output', async () => {
    const { grade } = course({ 'class/s-1/a.py': RIGHT });
    await grade({ out: 'class/marks' });
    expect(scores(await grade({ out: 'class/other' }))).toEqual({ 's-1': 100 });
  });

  it('holds another language, and names what lifts the hold', async () => {
    const { grade } = course({ 'class/s-1/a.py': RIGHT }, { ...LAB, languages: ['java'] });
    expect((await grade()).text).toMatch(/in Python, not Java.*"languages:".*--any-language/);
    expect(await grade({ anyLanguage: true })).toMatchObject({ results: [{ status: 'graded' }], jobs: [] });
  });

  it('keeps hostile names and output as text', async () => {
    const hostile = program({ holds: ['@SUM(A1) </script><b> \x1b[31m'] });
    const { grade, read, table } = course({ 'class/=1+1/a.py': hostile, 'class/\x1b[2J/a.py': RIGHT });
    const { text } = await grade();
    for (const file of ['grades.csv', 'adjustments.csv', 'intake.csv'])
      expect(
        table(`out/${file}`)
          .flatMap(Object.values)
          .filter((cell) => /^[=+@]/.test(cell) || cell.includes('\x1b')),
      ).toEqual([]);
    for (const output of [
      text,
      read('out/results.json'),
      read('out/report.html'),
      read('out/feedback/=1+1.txt'),
    ])
      expect(output).not.toContain('\x1b');
    expect(read('out/report.html')).not.toContain('</script><b>');
    const template = read('out/adjustments.csv');
    await grade();
    expect(read('out/adjustments.csv')).toBe(template);
  });
});
