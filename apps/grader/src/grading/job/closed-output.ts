import type { Verdicts } from '@gamemark/referee';
import { C_STRINGS_AND_COMMENTS, type SubmissionFile, textOf } from '@gamemark/runner/files';

const CLOSES_OUTPUT = /System\.out\.close\(|\btry ?\([^{}]{0,200}\(System\.out[,)]/;
const WRAPS_OUTPUT = /\b(\w{1,40}) ?= ?new [^;=]{0,200}\(System\.out[,)]/g;

/** Java drops what is printed to a closed System.out without a word, so play cannot show this cause. */
export function closedOutputNotes(files: readonly SubmissionFile[], played: Verdicts): string[] {
  if (Object.values(played).every(({ status }) => status !== 'fail' && status !== 'undecided')) return [];
  return files
    .filter((file) => file.path.endsWith('.java') && closesOutput(textOf(file)))
    .map(({ path }) => `${path} closes System.out. Nothing that is printed after that can be seen.`);
}

function closesOutput(source: string): boolean {
  const code = source.replace(C_STRINGS_AND_COMMENTS, ' ');
  const closed = new Set([...code.matchAll(/\b(\w{1,40})\.close\(/g)].map(([, name]) => name));
  return CLOSES_OUTPUT.test(code) || [...code.matchAll(WRAPS_OUTPUT)].some(([, name]) => closed.has(name));
}
