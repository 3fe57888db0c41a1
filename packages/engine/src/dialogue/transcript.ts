/** What a program printed before any input, then each typed line with what it printed in reply. */
export interface Transcript {
  opening: string;
  exchanges: { typed: string; printed: string }[];
}

/** Reads a dialogue in which typed input is marked `[[like this]]` at the end of its line. */
export function parseTranscript(text: string): Transcript {
  const [opening = '', ...rest] = text.split(/\[\[(.*)\]\][ \t]*(?:\n|$)/);
  const exchanges: Transcript['exchanges'] = [];
  for (let index = 0; index < rest.length; index += 2) {
    exchanges.push({ typed: rest[index] ?? '', printed: rest[index + 1] ?? '' });
  }
  return { opening, exchanges };
}

export function formatTranscript({ opening, exchanges }: Transcript): string {
  return opening + exchanges.map(({ typed, printed }) => `[[${typed}]]\n${printed}`).join('');
}
