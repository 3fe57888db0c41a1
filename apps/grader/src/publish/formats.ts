import type { SubmissionFile } from '@gamemark/runner/files';
import type { Result } from '../store/result.ts';
import type { FeedbackOptions } from './text/feedback-text.ts';

type Format = (
  result: Result,
  options: FeedbackOptions & { title: string; files?: SubmissionFile[]; encoding?: string },
) => Promise<string>;

/** How `check` can print a result. Each loads its own code, so that `--help` stays quick. */
export const FORMATS = {
  text: async (result, options) => (await import('./text/feedback-text.ts')).feedbackText(result, options),
  json: async (result) => (await import('./text/json.ts')).safeJson(result),
  junit: async (result) => (await import('./text/junit.ts')).junitXml(result),
  html: async (result, { title, files, encoding }) =>
    (await import('./html/student-page.tsx')).studentPageHtml({ result, files, encoding }, title),
  markdown: async (result, { title }) => (await import('./text/markdown.ts')).summaryMarkdown(result, title),
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;
