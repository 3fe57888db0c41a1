import type { Evidence, TranscriptLine, Verdict } from '@gamemark/referee';
import type { SourceLocation } from '@gamemark/runner/program';
import { indent, padEnd, type TextStyle, wrap } from '@gamemark/terminal/layout';
import { plainLine, plainLines, plainText } from '@gamemark/terminal/safe-text';
import stringWidth from 'string-width';
import { type ComparedLine, compareWording } from './wording-difference.ts';

/** A verdict's message, evidence and likely cause, as lines of text. */
export function explanationText({ message, hint, evidence = {} }: Verdict, style: TextStyle): string[] {
  const { transcript = [], wording, location, output, reproduce, command } = evidence;
  const prose = (text: string): string[] => wrap(plainText(text), style.width);
  const exhibits = [
    wording ? wordingText(wording, style) : [],
    transcriptText(transcript, style),
    output ? plainLines(output) : [],
  ].filter((lines) => lines.length > 0);
  return [
    ...prose(message),
    ...indent(exhibits.flatMap((lines) => ['', ...lines]).slice(1), 2),
    ...(location ? locationText(location, style) : []),
    ...(hint ? prose(`Likely cause: ${hint}`) : []),
    ...(reproduce ? prose(reproduce) : []),
    ...(command ? [...prose(runSentence(evidence)), `  ${style.bold(plainLine(command))}`] : []),
  ];
}

/** Leads up to the command that plays the evidence's launch. */
export function runSentence({ launch }: Evidence): string {
  const game = launch?.game ?? 1;
  return game > 1
    ? `To play that launch yourself (this was its game ${game}):`
    : 'To play that launch yourself:';
}

export function wordingText(wording: NonNullable<Evidence['wording']>, style: TextStyle): string[] {
  return compareWording(wording).flatMap((line) => comparedText(line, style));
}

export function placeOf({ file, line }: SourceLocation): string {
  return `${plainLine(file)}:${line}`;
}

function locationText(location: SourceLocation, style: TextStyle): string[] {
  const code = plainLine(location.code.trim());
  return [`Look at ${style.bold(placeOf(location))}`, `  ${style.dim(`${location.line} |`)} ${code}`];
}

function transcriptText(transcript: readonly TranscriptLine[], style: TextStyle): string[] {
  const styles: Record<TranscriptLine['kind'], (text: string) => string> = {
    typed: (text) => style.cyan(`> ${text}`),
    printed: (text) => text,
    call: style.cyan,
    gap: (text) => style.dim(`… ${text}`),
  };
  return transcript.flatMap(({ kind, text, note }) => {
    const lines = plainLines(text).map(styles[kind]);
    if (!note) return lines;
    const arrow = style.bold(style.red(`← ${plainLine(note)}`));
    const beside = `${padEnd(lines.at(-1) ?? '', 20)}   ${arrow}`;
    return stringWidth(beside) + 2 <= style.width
      ? [...lines.slice(0, -1), beside]
      : [...lines, `  ${arrow.replace('←', '↑')}`];
  });
}

/** Carets go under the difference, so that it shows without colour too. */
function comparedText({ label, pieces }: ComparedLine, style: TextStyle): string[] {
  const line = pieces.map(({ text, differs }) => (differs ? style.inverse(text) : text)).join('');
  const carets = pieces.map(({ text, differs }) => (differs ? '^' : ' ').repeat(stringWidth(text))).join('');
  const underline = carets.includes('^') ? [style.red(carets.trimEnd())] : [];
  return [`${label} ${line}`, ...indent(underline, label.length + 1)];
}
