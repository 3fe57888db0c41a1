import type { SubmissionFile } from '../intake/submission.ts';
import type { Result } from '../score/result.ts';
import type { FeedbackOptions } from './feedback-text.ts';

type Format = (
  result: Result,
  options: FeedbackOptions & { title: string; files?: SubmissionFile[]; encoding?: string },
) => Promise<string>;

/** How `check` can print a result. Each loads its own code, so that `--help` stays quick. */
export const FORMATS = {
  text: async (result, options) => (await import('./feedback-text.ts')).feedbackText(result, options),
  json: async (result) => (await import('./json.ts')).safeJson(result),
  junit: async (result) => (await import('./junit.ts')).junitXml(result),
  html: async (result, { title, files, encoding }) =>
    (await import('./html/student-page.tsx')).studentPageHtml({ result, files, encoding }, title),
  markdown: async (result, { title }) => (await import('./markdown.ts')).summaryMarkdown(result, title),
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;
