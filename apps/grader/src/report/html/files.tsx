import type { VNode } from 'preact';
import { isPdf, isSource } from '../../intake/file-kinds.ts';
import type { SubmissionFile } from '../../intake/submission.ts';
import type { Result } from '../../score/result.ts';
import { plainLine, plainLines } from '../plain-text.ts';
import { Section } from './section.tsx';

export interface ReportedStudent {
  result: Result;
  /** Source files are shown in the page. */
  files?: readonly SubmissionFile[];
  /** Where a copy of those files is kept, relative to the page and with forward slashes. PDFs link there. */
  folder?: string;
}

/** For each student, so that one huge hand-in cannot swell the class's page. */
const MOST_SOURCE_BYTES = 100_000;
const MOST_LINES = 2000;
const MOST_NAMES = 30;

export function Files({ result, files = [], folder }: ReportedStudent): VNode | null {
  if (files.length === 0) return null;
  const shown = sourcesThatFit(files);
  const documents = folder === undefined ? [] : files.filter(({ path }) => isPdf(path));
  const others = files.filter((file) => !shown.includes(file) && !documents.includes(file));
  const names = others.slice(0, MOST_NAMES).map(({ path }) => plainLine(path));
  if (others.length > MOST_NAMES) names.push(`and ${others.length - MOST_NAMES} more`);
  return (
    <Section title="Files">
      {documents.map(({ path }) => (
        <p>
          <a href={hrefOf(`${folder}/${path}`)}>Open {plainLine(path)}</a>
        </p>
      ))}
      {shown.map((file) => (
        <Source file={file} result={result} />
      ))}
      {names.length > 0 && <p class="quiet">Not shown here: {names.join(', ')}</p>}
    </Section>
  );
}

function Source({ file, result }: { file: SubmissionFile; result: Result }): VNode {
  const blamed = result.checks.flatMap(({ evidence }) =>
    evidence?.location?.file === file.path ? [evidence.location.line] : [],
  );
  return (
    <details open={blamed.length > 0}>
      <summary>{plainLine(file.path)}</summary>
      <ol class="source">
        {plainLines(new TextDecoder().decode(file.bytes), MOST_LINES).map((line, index) => (
          <li>{blamed.includes(index + 1) ? <mark>{line}</mark> : line}</li>
        ))}
      </ol>
    </details>
  );
}

function sourcesThatFit(files: readonly SubmissionFile[]): SubmissionFile[] {
  let room = MOST_SOURCE_BYTES;
  return files.filter(({ path, bytes }) => {
    if (!isSource(path) || bytes.length > room) return false;
    room -= bytes.length;
    return true;
  });
}

/** Encoded, so that no name can be read as a scheme, a query or a fragment. */
function hrefOf(path: string): string {
  return `./${path.toWellFormed().split('/').map(encodeURIComponent).join('/')}`;
}
