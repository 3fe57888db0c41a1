import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { course, LAB, program } from './support.ts';

const [RIGHT, WRONG] = [program(), program({ fails: ['reveal'] })];
const COLUMN = 'Lab 3: Hangman team v1 (55)';
const CANVAS_CLASS = {
  'class/one_1_91_a.py': RIGHT,
  'class/two_2_92_a.py': WRONG,
  'class/three_3_93_a.py': WRONG,
  'class/four_4_94_a.py': RIGHT,
  'class/five_5_95_a.py': program({ holds: ['Odd.'] }),
  'class/six_6_96_a.py': program({ error: 'Ours.' }),
  'class/eight_8_98_a.py': RIGHT,
};
const student = (id: number, grade = '') => [
  `Student, Nº ${id}`,
  `${id}`,
  `S${id}`,
  `login${id}`,
  'A',
  '7.5',
  grade,
  '88.5',
];
const CANVAS = [
  ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', 'Quiz (54)', COLUMN, 'Current Score'],
  ['', '', '', '', '', '', 'Manual Posting', ''],
  ['    Points Possible', '', '', '', '', '10.00', '12.50', '(read only)'],
  ...[
    student(1),
    student(2, '10.00'),
    student(3, '11.5'),
    student(4, 'EX'),
    student(5, '3'),
    student(6),
    student(7),
  ],
];
const IMPORT = `Student,ID,SIS User ID,SIS Login ID,Section,${COLUMN}
    Points Possible,,,,,12.5
"Student, Nº 1",1,S1,login1,A,12.5
"Student, Nº 2",2,S2,login2,A,10
`;

it('says so when a Moodle worksheet has only its header', async () => {
  const { grade } = course({ ...CANVAS_CLASS, 'book.csv': 'Identifier,Grade,Maximum Grade\n' });
  await expect(grade({ gradebook: 'book.csv' })).rejects.toThrow('lists no students');
});

describe('a Canvas gradebook', () => {
  it('gets scaled grades, and no row that could disturb another', async () => {
    const { grade, read } = course({ ...CANVAS_CLASS, 'book.csv': stringify(CANVAS) });
    const { text, byId } = await grade({ gradebook: 'book.csv' });
    expect(read('out/gradebook-import.csv')).toBe(IMPORT);
    expect(text).toMatch(/--replace-grades:\n {2}Student, Nº 3 \(3\): 11.5 there, 10 here/);
    expect(text).toMatch(/handed in nothing, so no grade:\n {2}Student, Nº 7/);
    expect(text).toMatch(/not in the gradebook:\n {2}eight \(8\)/);
    expect(byId[4]?.excused).toBe(true);

    await grade({ gradebook: 'book.csv', replaceGrades: true });
    expect(read('out/gradebook-import.csv')).toBe(`${IMPORT}"Student, Nº 3",3,S3,login3,A,10\n`);
  });

  it('gives the same import however a spreadsheet saved it', async () => {
    const { grade, read, write } = course(CANVAS_CLASS);
    const saving = fc.record({
      delimiter: fc.constantFrom(',', ';', '\t'),
      record_delimiter: fc.constantFrom('\n', '\r\n', '\r'),
      quoted: fc.boolean(),
      encoding: fc.constantFrom('plain', 'utf8', 'utf16le'),
      comma: fc.boolean(),
      lower: fc.boolean(),
      padded: fc.boolean(),
    });
    const isSame = fc.asyncProperty(saving, async ({ encoding, comma, lower, padded, ...options }) => {
      const rows = CANVAS.map((row, index) =>
        row.map((cell) =>
          index === 0 && lower && cell !== COLUMN
            ? cell.toLowerCase()
            : comma
              ? cell.replace('.', ',')
              : cell,
        ),
      );
      const text = stringify(
        padded ? [['My course'], ...rows.flatMap((row) => [row, ['', '']])] : rows,
        options,
      );
      write({ 'book.csv': encoding === 'plain' ? text : Buffer.from(`\uFEFF${text}`, encoding) });
      await grade({ gradebook: 'book.csv' });
      expect(read('out/gradebook-import.csv')).toBe(IMPORT);
    });
    await fc.assert(isSame, { seed: 1, numRuns: 30 });
  });

  it('asks for the column when two could be meant, before grading', async () => {
    const { grade, table } = course({
      ...CANVAS_CLASS,
      'book.csv': stringify(CANVAS).replace('Quiz', 'Hangman team v1 report'),
    });
    await expect(grade({ gradebook: 'book.csv' })).rejects.toThrow(
      /Several columns.*--column:\n.*report \(54\)\n.*\(55\)/,
    );
    expect((await grade({ gradebook: 'book.csv', column: '55' })).jobs).toHaveLength(7);
    expect(table('out/gradebook-import.csv')[1]?.[COLUMN]).toBe('12.5');
  });

  it('finds the column whether or not a space comes before its number', async () => {
    const { grade, table } = course({
      ...CANVAS_CLASS,
      'book.csv': stringify(CANVAS).replace('Quiz', 'Lab 31'),
    });
    await grade({ gradebook: 'book.csv', column: 'lab3' });
    expect(table('out/gradebook-import.csv')[1]?.[COLUMN]).toBe('12.5');
  });

  it('writes ids as Canvas knows them after a spreadsheet made decimals of them', async () => {
    const { grade, read } = course({
      ...CANVAS_CLASS,
      'book.csv': stringify(CANVAS).replace(/,(\d),S/g, ',$1.0,S'),
    });
    await grade({ gradebook: 'book.csv' });
    expect(read('out/gradebook-import.csv')).toBe(IMPORT);
  });

  it('lets adjustments name a student by login or SIS id', async () => {
    const { grade } = course({
      ...CANVAS_CLASS,
      'book.csv': stringify(CANVAS),
      'ta.csv': 'id,override\nLogin2,91\nS3,92\nlogin7,93\n',
    });
    const { byId } = await grade({ gradebook: 'book.csv', adjust: ['ta.csv'] });
    expect(['1', '2', '3', '7'].map((id) => byId[id]?.score)).toEqual([100, 91, 92, 93]);
  });

  it('matches a plain folder by login', async () => {
    const { grade, table } = course({ 'class/LOGIN7/a.py': WRONG, 'book.csv': stringify(CANVAS) });
    await grade({ gradebook: 'book.csv' });
    expect(table('out/gradebook-import.csv').slice(1)).toMatchObject([{ ID: '7', [COLUMN]: '10' }]);
  });

  it.each([
    ['a repeated student', stringify([...CANVAS, student(1)]), /row 11: the id 1 is in row 4 too/],
    ['an open quote', `${stringify(CANVAS)}"Student,9`, /row 11: a quotation mark is never closed/],
    ['another encoding', Buffer.from(stringify(CANVAS), 'latin1'), /row 4: the text is not UTF-8/],
    ['no points', stringify(CANVAS).replace('12.50', ''), /row 3: .* must be worth some points/],
    [
      'another course',
      stringify([...CANVAS.slice(0, 3), student(70)]),
      /No student in .* has the id of a hand-in/,
    ],
    ['something else', 'a,b\n1,2\n', /no header row/],
  ])('refuses %s', async (_, book, message) => {
    await expect(
      course({ ...CANVAS_CLASS, 'book.csv': book }).grade({ gradebook: 'book.csv' }),
    ).rejects.toThrow(message);
  });
});

describe('a Moodle worksheet', () => {
  const HEADER =
    'Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments';
  const row = (
    id: number,
    name: string,
    { status = 'Submitted for grading', group = '', open = 'Yes', comment = '' } = {},
  ) =>
    `Participant ${id},${name},s${id}@example.edu,${status},${group},,20.00,${open},"Sunday, 20 September 2026, 10:35 PM",-,${comment}`;
  const CLASS = {
    'class/Student One_11_assignsubmission_file/a.py': RIGHT,
    'class/Student Two_12_assignsubmission_file/a.py': WRONG,
  };

  it('is filled in, with days late taken from the status', async () => {
    const late = { status: 'Submitted for grading - 1 day 3 hours late', comment: 'See me' };
    const rows = [
      HEADER,
      row(11, 'Student One', late),
      row(12, 'Student Two', { open: 'No' }),
      row(13, 'Student Three'),
    ];
    const { grade, read } = course(
      { ...CLASS, 'book.csv': rows.join('\n') },
      { ...LAB, late: { percent: 10, per: 'day', maxPercent: 50 } },
    );
    const { text } = await grade({ gradebook: 'book.csv' });
    expect(read('out/gradebook-import.csv')).toBe(`${HEADER}\n${rows[1]?.replace(',,20.00', ',16,20.00')}\n`);
    expect(text).toMatch(/takes no grade for these students:\n {2}Student Two/);
  });

  it("gives a team's grade to its members, not to the participant with the team's number", async () => {
    const rows = [
      HEADER,
      row(5, 'Student One'),
      row(6, 'Student Two', { group: 'Team A' }),
      row(7, 'Student Three', { group: 'Team A' }),
    ];
    const { grade, table } = course({
      'class/Team A_5_assignsubmission_file/a.py': WRONG,
      'book.csv': rows.join('\n'),
    });
    await grade({ gradebook: 'book.csv' });
    expect(table('out/gradebook-import.csv').map((each) => [each.Identifier, each.Grade])).toEqual([
      ['Participant 6', '16'],
      ['Participant 7', '16'],
    ]);
  });

  it('is read in another language', async () => {
    const book =
      'ID;Vollständiger Name;E-Mail;Status;Bewertung;Bestwertung;Änderbar;Zuletzt geändert\nTeilnehmer/in12;Student Two;;Abgegeben;;10,00;Ja;-\n';
    const { grade, table } = course({ ...CLASS, 'book.csv': book });
    await grade({ gradebook: 'book.csv' });
    expect(table('out/gradebook-import.csv')).toMatchObject([{ ID: 'Teilnehmer/in12', Bewertung: '8' }]);
  });

  it('leaves out comments that could not be made safe without changing them', async () => {
    const { grade, table } = course({
      ...CLASS,
      'book.csv': [HEADER, row(11, 'Student One', { comment: '- good' })].join('\n'),
    });
    await grade({ gradebook: 'book.csv' });
    expect(Object.keys(table('out/gradebook-import.csv')[0] ?? {})).toEqual(HEADER.split(',').slice(0, -1));
  });
});
