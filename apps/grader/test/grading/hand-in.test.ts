import { loadAssignment } from '@gamemark/assignments';
import { expect, test } from 'vitest';
import { judgeHandIn } from '../../src/grading/job/hand-in.ts';

const mastermind = await loadAssignment('mastermind');
const PDF = '%PDF-1.7\n%%EOF\n';

function judge(contents: Record<string, string>, { isFinal = true, patterns = ['*.pdf'] } = {}) {
  const files = Object.entries(contents).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
  const assignment = { ...mastermind, files: { report: { title: 'Report', patterns } } };
  return judgeHandIn(assignment, { files, isFinal }).report;
}

test.each([
  [{ 'report.pdf': PDF }],
  [{ 'docs/My Report (1).PDF': PDF }],
  [{ 'report.pdf': `\ufeff\n${PDF}` }],
  [{ 'draft.pdf': 'notes', 'final.pdf': PDF }],
])('accepts %j', (files) => expect(judge(files)?.status).toBe('pass'));

test.each([
  [{ 'Row.java': '' }, 'No file named like *.pdf was handed in.'],
  [{ 'report.docx': 'PK' }, 'No file named like *.pdf was handed in. report.docx is not a PDF.'],
  [{ 'report.pdf': 'PK\u0003\u0004' }, 'report.pdf is named like a PDF, but is not one.'],
  [{ 'report.pdf': '' }, 'report.pdf is empty.'],
])('fails %j', (files, message) => expect(judge(files)).toMatchObject({ status: 'fail', message }));

test('any pattern will do, in any folder', () => {
  const patterns = ['README', 'README.{md,txt}'];
  expect(judge({ 'lab/readme.txt': 'Hello' }, { patterns })?.status).toBe('pass');
  expect(judge({ 'lab/readme.java': 'Hello' }, { patterns })?.status).toBe('fail');
});

test('a working folder is told how to check its zip', () => {
  expect(judge({}, { isFinal: false })).toMatchObject({
    status: 'not-applicable',
    message: expect.stringContaining('gamemark check'),
  });
});

test.each([
  ['Main.java', 'fail'],
  ['words.txt', 'fail'],
  ['game.py', 'pass'],
  ['*.pdf', 'not-applicable'],
  ['report.{docx,pdf}', 'not-applicable'],
])('in a working folder, a required %s is %s', (pattern, status) => {
  expect(judge({ 'game.py': 'pass' }, { isFinal: false, patterns: [pattern] })?.status).toBe(status);
});

test('a command without files is not asked for any', () => {
  expect(judge({}, { isFinal: false, patterns: ['game.py'] })?.status).toBe('not-applicable');
});
