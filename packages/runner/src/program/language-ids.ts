export const LANGUAGES = ['java', 'python', 'c', 'cpp', 'javascript'] as const;
export type LanguageId = (typeof LANGUAGES)[number];

export const LANGUAGE_NAMES: Record<LanguageId, string> = {
  java: 'Java',
  python: 'Python',
  c: 'C',
  cpp: 'C++',
  javascript: 'JavaScript',
};
