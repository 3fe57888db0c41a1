import { escapeMarks } from './placeholder.ts';

/** What a program printed before any input, then each typed line with what it printed in reply. */
export interface Transcript {
  opening: string;
  exchanges: { typed: string; printed: string }[];
}

/** Reads a dialogue in which typed input is marked `[[like this]]` at the end of its line. */
export function parseTranscript(text: string): Transcript {
  const [opening = '', ...rest] = text
    .split(/\[\[(.*)\]\][ \t]*(?:\n|$)/)
    .map((piece, index, { length }) =>
      index % 2 === 0 && index < length - 1 ? piece.replace(/\[\\(\\*)$/, '[$1') : piece,
    );
  const exchanges: Transcript['exchanges'] = [];
  for (let index = 0; index < rest.length; index += 2) {
    exchanges.push({ typed: rest[index] ?? '', printed: rest[index + 1] ?? '' });
  }
  return { opening, exchanges };
}

export function formatTranscript({ opening, exchanges }: Transcript): string {
  return opening + exchanges.map(({ typed, printed }) => `[[${typed}]]\n${printed}`).join('');
}

/** What a program printed, as a dialogue in which none of it marks input or a placeholder. */
export function recordedText({ opening, exchanges }: Transcript): string {
  // A prompt that ends in a bracket would run into the brackets of the input.
  const escaped = (text: string, turn: number): string =>
    turn < exchanges.length ? escapeMarks(`${text}[`).slice(0, -1) : escapeMarks(text);
  return formatTranscript({
    opening: escaped(opening, 0),
    exchanges: exchanges.map(({ typed, printed }, index) => ({
      typed,
      printed: escaped(printed, index + 1),
    })),
  });
}
