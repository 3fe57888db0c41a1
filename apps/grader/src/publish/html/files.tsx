import { isInPackage, isSource, type SubmissionFile, textOf } from '@gamemark/runner/files';
import { plainLine, plainLines } from '@gamemark/terminal/safe-text';
import type { VNode } from 'preact';
import { isPdf } from '../../intake/files/file-kinds.ts';
import type { Result } from '../../store/result.ts';
import { Section } from './section.tsx';

export interface ReportedStudent {
  result: Result;
  /** Source files are shown in the page. */
  files?: readonly SubmissionFile[];
  /** Where a copy of those files is kept, relative to the page and with forward slashes. PDFs link there. */
  folder?: string;
  /** Of files that are not UTF-8. */
  encoding?: string;
}

/** For each student, so that one huge hand-in cannot swell the class's page. */
const MOST_SOURCE_LENGTH = 100_000;
const MOST_LINES = 2000;
const MOST_NAMES = 30;

export function Files({ result, files: all = [], folder, encoding }: ReportedStudent): VNode | null {
  const files = all.filter(({ path }) => !isInPackage(path));
  if (files.length === 0) return null;
  const shown = sourcesThatFit(files, encoding);
  const documents = folder === undefined ? [] : files.filter(({ path }) => isPdf(path));
  const others = files.filter((file) => !shown.has(file.path) && !documents.includes(file));
  const names = others.slice(0, MOST_NAMES).map(({ path }) => plainLine(path));
  if (others.length > MOST_NAMES) names.push(`and ${others.length - MOST_NAMES} more`);
  return (
    <Section title="Files">
      {documents.map(({ path }) => (
        <p>
          <a href={hrefOf(`${folder}/${path}`)}>Open {plainLine(path)}</a>
        </p>
      ))}
      {[...shown].map(([path, text]) => (
        <Source path={path} text={text} result={result} />
      ))}
      {names.length > 0 && <p class="quiet">Not shown here: {names.join(', ')}</p>}
    </Section>
  );
}

function Source({ path, text, result }: { path: string; text: string; result: Result }): VNode {
  const blamed = result.checks.flatMap(({ evidence }) =>
    evidence?.location?.file === path ? [evidence.location.line] : [],
  );
  return (
    <details open={blamed.length > 0}>
      <summary>{plainLine(path)}</summary>
      <ol class="source">
        {plainLines(text, MOST_LINES).map((line, index) => (
          <li>{blamed.includes(index + 1) ? <mark>{line}</mark> : line}</li>
        ))}
      </ol>
    </details>
  );
}

/** Their text, by path. */
function sourcesThatFit(files: readonly SubmissionFile[], encoding?: string): Map<string, string> {
  const shown = new Map<string, string>();
  let room = MOST_SOURCE_LENGTH;
  for (const file of files.filter(({ path }) => isSource(path))) {
    const text = textOf(file, encoding);
    if (text.length > room) continue;
    room -= text.length;
    shown.set(file.path, text);
  }
  return shown;
}

/** Encoded, so that no name can be read as a scheme, a query or a fragment. */
function hrefOf(path: string): string {
  return `./${path.toWellFormed().split('/').map(encodeURIComponent).join('/')}`;
}
