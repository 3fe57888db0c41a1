import type { Language } from '../build/language.ts';
import { isSourceIn } from '../build/sources.ts';
import type { SubmissionFile } from '../files/submission-file.ts';
import type { LanguageId } from '../program/language-ids.ts';
import { java } from './java/java.ts';
import { javascript } from './javascript/javascript.ts';
import { c } from './native/c.ts';
import { cpp } from './native/cpp.ts';
import { python } from './python/python.ts';

export const LANGUAGE_TABLE: Record<LanguageId, Language> = { java, python, c, cpp, javascript };

export function languagesIn(files: readonly SubmissionFile[]): Language[] {
  return Object.values(LANGUAGE_TABLE).filter((language) =>
    files.some(({ path }) => isSourceIn(language, path)),
  );
}
