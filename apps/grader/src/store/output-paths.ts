import { safeName } from './files.ts';

export const RESULTS = 'results.json';
export const GRADES = 'grades.csv';
export const ADJUSTMENTS = 'adjustments.csv';
export const GRADEBOOK = 'gradebook-import.csv';
export const FEEDBACK_ZIP = 'feedback.zip';
export const REPORT = 'report.html';
export const INTAKE = 'intake.csv';
export const SOURCES = 'sources/';
export const EARLIER = 'earlier/';
export const BACKUP = 'backup/';

export function feedbackPath(id: string): string {
  return `feedback/${safeName(id)}.txt`;
}

export function sourceFolder(id: string): string {
  return `${SOURCES}${safeName(id)}/`;
}

export function sourcePath(id: string, path: string): string {
  return sourceFolder(id) + safePath(path);
}

export function safePath(path: string): string {
  return path.split('/').map(safeName).join('/');
}
