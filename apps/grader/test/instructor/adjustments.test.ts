import { describe, expect, it } from 'vitest';
import { course, LAB, program } from './support.ts';

const [RIGHT, WRONG] = [program(), program({ fails: ['reveal'] })];
const CLASS = { 'class/007/a.py': WRONG, 'class/s-2/a.py': RIGHT };
const WITH_REPORT = { ...LAB, manual: { quality: { title: 'Report quality', points: 10 } } };

const adjusted = async (csv: string, source = WRONG, assignment = LAB) => {
  const { grade, read } = course({ 'class/s-1/a.py': source, 'ta.csv': csv }, assignment);
  const { results } = await grade({ adjust: ['ta.csv'] });
  return { ...results[0], feedback: read('out/feedback/s-1.txt') };
};

describe('adjustments', () => {
  it.each([
    ['id,override\ns-1,91.5', 91.5, 'to 91.5 out of 100. (+11.5 points)'],
    ['Marks\n\nID;Override\r\nS-1;91,5\r\n;\r\n', 91.5, 'to 91.5 out of 100'],
    ['id,reveal\ns-1,15', 95, '(+15 points)'],
    ['id,extra_points,comment\ns-1,-5,"- See me, please"', 75, '• - See me, please'],
    ['id,extra points\ns-1,-100', 0, '(-80 points)'],
  ])('%j gives %d and shows in the feedback', async (csv, score, sentence) => {
    expect(await adjusted(csv)).toMatchObject({
      status: 'graded',
      score,
      feedback: expect.stringContaining(sentence),
    });
  });

  it.each([
    ['id,override\ns-1,850', /row 2: "override" must be a plain number from 0 to 100, but is "850"/],
    ['id,override\ns-1,+5', /row 2: "override" must be a plain number/],
    ['id,override\ns-1,91,5', /row 2: there are more cells than columns/],
    ['id,overide\n\ns-1,90', /row 3: "90" is under the unknown title "overide"/],
    ['id,override\ns-9,90', /row 2: no submission has the id "s-9"/],
    ['id,override\n,90', /row 2: .* there is no id/],
    ['id,excused\ns-1,maybe', /row 2: "excused" must be yes, no or empty/],
    ['id,override,Override\ns-1,1,2', /row 1: there are two "override" columns/],
  ])('%j is refused', (csv, message) => expect(adjusted(csv)).rejects.toThrow(message));

  it('release a held submission, but only an override settles our own failure', async () => {
    const [held, failed] = [program({ holds: ['Odd.'] }), program({ error: 'Ours.' })];
    expect(await adjusted('id,release\ns-1,yes', held)).toMatchObject({ status: 'graded', reasons: [] });
    expect(await adjusted('id,release\ns-1,yes', failed)).toMatchObject({ status: 'error' });
    expect(await adjusted('id,override\ns-1,70', failed)).toMatchObject({ status: 'graded', score: 70 });
  });

  it('decide an undecided check', async () => {
    const doubtful = program({ verdicts: { lose: { status: 'undecided', message: 'Never lost.' } } });
    expect(await adjusted('id,lose\ns-1,8', doubtful)).toMatchObject({ status: 'graded', score: 100 });
  });

  it('export no total while a manual item is blank, or for an excused student', async () => {
    const { grade, table, write } = course({ ...CLASS, 'ta.csv': 'id,Report quality\n7,0\n' }, WITH_REPORT);
    const exported = () =>
      table('out/grades.csv').map(({ status, score, maxScore }) => [status, score, maxScore]);
    await grade({ adjust: ['ta.csv'] });
    expect(exported()).toEqual([
      ['graded', '80', '110'],
      ['review', '', '110'],
    ]);
    write({ 'ta.csv': 'id,quality,excused\n007,9,no\ns-2,,yes\nabsent,,yes\n' });
    await grade({ adjust: ['ta.csv'] });
    expect(exported()).toEqual([
      ['graded', '89', '110'],
      ['excused', '', '110'],
    ]);
  });

  it('that disagree hold the student, and name both rows', async () => {
    const { grade } = course({
      ...CLASS,
      'a.csv': 'id,override\n007,90\ns-2,50',
      'b.csv': 'id,override\ns-2,50\n007,85',
    });
    const { byId, text } = await grade({ adjust: ['a.csv', 'b.csv'] });
    expect([byId['007']?.status, byId['s-2']?.score]).toEqual(['review', 50]);
    expect(text).toMatch(/override 90 \(.*a\.csv, row 2\) conflicts with override 85 \(.*b\.csv, row 3\)/);
  });

  it('for an earlier hand-in are flagged and not applied, with or without a code', async () => {
    const { grade, write, read } = course({ ...CLASS, 'ta.csv': 'id,override\ns-2,50' });
    await grade();
    write({ 'out/adjustments.csv': read('out/adjustments.csv').replace(/^(007,,\w+),/m, '$1,90') });
    expect((await grade({ adjust: ['ta.csv'] })).results.map(({ score }) => score)).toEqual([90, 50]);

    write({ 'class/007/a.py': RIGHT, 'class/s-2/a.py': WRONG });
    const { results, text } = await grade({ adjust: ['ta.csv'] });
    expect(results.map(({ score }) => score)).toEqual([100, 80]);
    expect(text).toMatch(/earlier hand-in.*\n {2}007, now \w+: override 90.*\n {2}s-2, now \w+: override 50/);

    write({ 'ta.csv': `id,hand-in,override\ns-2,${results[1]?.handIn},50` });
    expect((await grade({ adjust: ['ta.csv'] })).byId['s-2']?.score).toBe(50);
  });
});

it('a row is found by its code when a spreadsheet has turned the id into a date', async () => {
  const { grade, write, read } = course({ 'class/1-2/a.py': WRONG });
  await grade();
  write({ 'out/adjustments.csv': read('out/adjustments.csv').replace(/^1-2(,,\w+),/m, '02-Jan$1,90') });
  expect((await grade()).results).toMatchObject([{ id: '1-2', score: 90 }]);
});

it('the template gains rows and columns, and keeps every edit', async () => {
  const { grade, write, read } = course(CLASS);
  const code = (await grade()).byId['007']?.handIn;
  write({
    'out/adjustments.csv': `\uFEFFID;# seen by;Hand-in;Override;Comment\r\n7;TA 1;${code};90,5;"Très bien\nreally"\r\n`,
    'class/s-3/a.py': RIGHT,
  });
  const { byId } = await grade({ as: WITH_REPORT, adjust: ['out/adjustments.csv'] });
  expect(byId['007']?.score).toBe(90.5);
  expect(read('out/adjustments.csv')).toBe(
    `\uFEFFID;# seen by;Hand-in;Override;Comment;name;quality;extra points;days late;excused;release;graded file
7;TA 1;${code};90,5;"Très bien\nreally";;;;;;;
s-2;;${byId['s-2']?.handIn};;;;;;;;;
s-3;;${byId['s-3']?.handIn};;;;;;;;;\n`,
  );
});

it.each([
  [null, '', 'graded', 100],
  ['submission', '', 'graded', 90],
  ['submission', '0', 'graded', 100],
  ['day', '', 'review', 100],
  ['day', '1.5', 'graded', 80],
  ['day', '9', 'graded', 70],
] as const)('a late penalty per %s with days late "%s" is %s at %d', async (per, days, status, score) => {
  const late = per && { percent: 10, per, maxPercent: 30 };
  const { grade } = course(
    { 'class/one_LATE_1_9_a.py': RIGHT, 'ta.csv': `id,days late\n1,${days}` },
    { ...LAB, late },
  );
  expect((await grade({ adjust: ['ta.csv'] })).results).toMatchObject([{ status, score }]);
});
