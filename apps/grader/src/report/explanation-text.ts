import stringWidth from 'string-width';
import type { SourceLocation } from '../converse/conversation.ts';
import type { Evidence, TranscriptLine, Verdict } from '../judge/verdict.ts';
import { plainLine, plainLines, plainText } from './plain-text.ts';
import { indent, type Pen, padEnd, wrap } from './terminal.ts';
import { type ComparedLine, compareWording } from './wording-difference.ts';

/** A verdict's message, evidence and likely cause, as lines of text. */
export function explanationText({ message, hint, evidence = {} }: Verdict, pen: Pen): string[] {
  const { transcript = [], wording, location, output, reproduce, command } = evidence;
  const prose = (text: string): string[] => wrap(plainText(text), pen.width);
  const exhibits = [
    wording ? wordingText(wording, pen) : [],
    transcriptText(transcript, pen),
    output ? plainLines(output) : [],
  ].filter((lines) => lines.length > 0);
  return [
    ...prose(message),
    ...indent(exhibits.flatMap((lines) => ['', ...lines]).slice(1), 2),
    ...(location ? locationText(location, pen) : []),
    ...(hint ? prose(`Likely cause: ${hint}`) : []),
    ...(reproduce ? prose(reproduce) : []),
    ...(command ? [...prose(runSentence(evidence)), `  ${pen.bold(plainLine(command))}`] : []),
  ];
}

/** Leads up to the command that plays the evidence's launch. */
export function runSentence({ launch }: Evidence): string {
  const game = launch?.game ?? 1;
  return game > 1
    ? `To play that launch yourself (this was its game ${game}):`
    : 'To play that launch yourself:';
}

export function wordingText(wording: NonNullable<Evidence['wording']>, pen: Pen): string[] {
  return compareWording(wording).flatMap((line) => comparedText(line, pen));
}

export function placeOf({ file, line }: SourceLocation): string {
  return `${plainLine(file)}:${line}`;
}

function locationText(location: SourceLocation, pen: Pen): string[] {
  const code = plainLine(location.code.trim());
  return [`Look at ${pen.bold(placeOf(location))}`, `  ${pen.dim(`${location.line} |`)} ${code}`];
}

function transcriptText(transcript: readonly TranscriptLine[], pen: Pen): string[] {
  const styles: Record<TranscriptLine['kind'], (text: string) => string> = {
    typed: (text) => pen.cyan(`> ${text}`),
    printed: (text) => text,
    call: pen.cyan,
    gap: (text) => pen.dim(`… ${text}`),
  };
  return transcript.flatMap(({ kind, text, note }) => {
    const lines = plainLines(text).map(styles[kind]);
    if (!note) return lines;
    const arrow = pen.bold(pen.red(`← ${plainLine(note)}`));
    const beside = `${padEnd(lines.at(-1) ?? '', 20)}   ${arrow}`;
    return stringWidth(beside) + 2 <= pen.width
      ? [...lines.slice(0, -1), beside]
      : [...lines, `  ${arrow.replace('←', '↑')}`];
  });
}

/** Carets go under the difference, so that it shows without colour too. */
function comparedText({ label, pieces }: ComparedLine, pen: Pen): string[] {
  const line = pieces.map(({ text, differs }) => (differs ? pen.inverse(text) : text)).join('');
  const carets = pieces.map(({ text, differs }) => (differs ? '^' : ' ').repeat(stringWidth(text))).join('');
  const underline = carets.includes('^') ? [pen.red(carets.trimEnd())] : [];
  return [`${label} ${line}`, ...indent(underline, label.length + 1)];
}
