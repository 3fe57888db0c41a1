import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { skipped } from '@gamemark/referee';
import axe from 'axe-core';
import { type Browser, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import which from 'which';
import { lacks } from '../../../../packages/runner/test/support/programs.ts';
import { studentPageHtml } from '../../src/publish/html/student-page.tsx';
import { assignment, CRASH, HOSTILE, resultSaying, resultWith, SLIP, WRONG_GOOD } from './results.ts';
import { classReportHtml } from './whole-report.ts';

const file = (path: string, text: string) => ({ path, bytes: Buffer.from(text) });
const held = { status: 'review' as const, reasons: ['Written in Python.'] };
const crashing = {
  result: resultWith(
    { 'good-count': WRONG_GOOD, win: CRASH, replay: skipped('win'), 'wording-win': SLIP },
    { id: '10', name: 'Stüdent Ten' },
  ),
  files: [file('Row.java', 'class Row {\r\n    return pegs[5];\r\n}\r\n'), file('my report #1.pdf', '%PDF')],
  folder: 'sources/10',
};
const students = [
  { result: resultWith({}, { id: 'student-1' }) },
  { result: resultWith({ 'good-count': WRONG_GOOD }, { id: 'student-2' }) },
  crashing,
  { result: resultWith({}, { id: 'student-4', ...held }) },
  { result: resultWith({}, { id: 'student-5', ...held }) },
  { result: resultWith({}, { id: 'student-6', status: 'error', reasons: ['No javac.'] }) },
  { result: resultWith({}, { id: 'student-7', ...held, excused: true }) },
];
const report = classReportHtml({
  assignment,
  students,
  notices: [{ title: 'Nothing handed in', items: ['student-8'] }],
});

describe.skipIf(lacks('chromium'))('in Chromium', () => {
  let browser: Browser;
  let folder: string;
  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'gamemark-report-'));
    browser = await chromium.launch({ executablePath: which.sync('chromium'), args: ['--disable-quic'] });
  });
  afterAll(async () => {
    await browser?.close();
    await rm(folder, { recursive: true, force: true });
  });

  /** Opens a page offline, and fails if it logs an error or asks for any other file. */
  async function visit(html: string, use: (page: Page) => Promise<void>) {
    const path = join(folder, 'report.html');
    await writeFile(path, html);
    const page = await browser.newPage({ offline: true });
    const trouble: string[] = [];
    page.on('pageerror', (error) => trouble.push(error.message));
    page.on('console', (message) => trouble.push(message.text()));
    page.on('request', (request) => request.url().includes('report.html') || trouble.push(request.url()));
    await page.goto(pathToFileURL(path).href);
    await use(page);
    await page.close();
    expect(trouble).toEqual([]);
  }
  const listed = (page: Page) => page.locator('#roster tbody a:visible').allTextContents();

  test('leads with who needs attention, grouped by cause, and averages final scores only', () =>
    visit(report, async (page) => {
      expect(await page.locator('h2').first().textContent()).toBe('Needs your attention');
      const causes = await page.locator('.attention .tally > li').allInnerTexts();
      expect(causes.map((text) => text.replace(/\s+/g, ' '))).toEqual([
        '1 Gamemark failed. No javac. student-6',
        '2 Held for review. Written in Python. student-4 student-5',
        '1 Nothing handed in student-8',
      ]);
      expect(await page.locator('.figures dd').allTextContents()).toEqual(['3', '3', '70%', '67%']);
      expect(await page.getByRole('img').getAttribute('aria-label')).toBe(
        '30 to 39%: 1 graded; 70 to 79%: 1 graded; 100%: 1 graded, 2 held',
      );
      expect(await page.locator('.rates tr', { hasText: 'Good pegs' }).textContent()).toContain('3/5');
      expect(await page.locator('.faults li').first().textContent()).toMatch(
        /^2Failed: Good pegs.*2 × One peg of the guess/,
      );
    }));

  test('sorts, searches and filters the students', () =>
    visit(report, async (page) => {
      await page.getByRole('button', { name: 'Score' }).click();
      expect((await listed(page)).slice(2, 5)).toEqual(['Stüdent Ten', 'student-2', 'student-1']);
      await page.keyboard.press('Enter');
      expect((await listed(page)).slice(3, 5)).toEqual(['student-2', 'Stüdent Ten']);
      await page.getByLabel('Search').fill('10 STUDENT');
      expect(await listed(page)).toEqual(['Stüdent Ten']);
      await page.getByLabel('Search').fill('');
      await page.getByRole('combobox').selectOption('failed-good-count');
      expect(await listed(page)).toEqual(['student-2', 'Stüdent Ten']);
      expect(await page.getByRole('status').textContent()).toBe('2 of 7 shown');
    }));

  test('opens a student to their evidence, source and PDF, and comes back to the same place', () =>
    visit(report, async (page) => {
      await page.locator('#roster').getByText('Stüdent Ten').click();
      await page.getByRole('heading', { name: 'Stüdent Ten' }).waitFor();
      expect(await page.locator('.noted').textContent()).toBe('You got 2 good.   ← should be 1');
      expect(await page.locator('pre mark').allTextContents()).toEqual(['s', '.', '!']);
      expect(await page.locator('.source mark:visible').textContent()).toBe('    return pegs[5];');
      expect(await page.getByText('Open my report').getAttribute('href')).toBe(
        './sources/10/my%20report%20%231.pdf',
      );
      await page.getByText('Back to the class').click();
      await page.locator('#roster').waitFor();
      expect(await page.locator(':focus').textContent()).toBe('Stüdent Ten');
      expect(await page.evaluate('scrollY')).toBeGreaterThan(0);
    }));

  test("a student's text stays text", () => {
    const student = {
      result: resultSaying(HOSTILE),
      files: [file(`${HOSTILE}.java`, HOSTILE), file(`${HOSTILE}.pdf`, '')],
      folder: 'x',
    };
    const notices = [{ title: HOSTILE, items: [HOSTILE] }];
    return visit(classReportHtml({ assignment, students: [student, crashing], notices }), async (page) => {
      await page.locator('#roster a').first().click();
      await page.locator('#student h1').waitFor();
      expect(await page.locator('#student h1').textContent()).toContain('</script><img src=x');
      expect(await page.locator('img').count()).toBe(0);
      expect(await page.locator('script').count()).toBe(3);
    });
  });

  test.each(['light', 'dark'] as const)(
    'breaks no accessibility rule in %s colours, and fits a phone',
    async (colorScheme) => {
      for (const html of [report, studentPageHtml(crashing, 'Mastermind')]) {
        await visit(html, async (page) => {
          await page.emulateMedia({ colorScheme });
          await page.evaluate(axe.source);
          const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ preload: false })');
          expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
          await page.setViewportSize({ width: 360, height: 640 });
          expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
        });
      }
    },
  );

  test('prints everyone who needs attention, and no controls', () => {
    const many = Array.from({ length: 20 }, (_, index) => ({
      result: resultWith({}, { id: `student-${index}`, ...held }),
    }));
    return visit(classReportHtml({ assignment, students: many }), async (page) => {
      const names = page.locator('.attention a:visible');
      expect(await names.count()).toBe(0);
      await page.emulateMedia({ media: 'print' });
      await page.evaluate('dispatchEvent(new Event("beforeprint"))');
      expect(await names.count()).toBe(20);
      expect(await page.getByLabel('Search').isVisible()).toBe(false);
    });
  });

  test('an empty class still makes a page', () =>
    visit(classReportHtml({ assignment, students: [] }), async (page) => {
      expect(await page.locator('.figures dd').allTextContents()).toEqual(['0', '0']);
    }));
});
