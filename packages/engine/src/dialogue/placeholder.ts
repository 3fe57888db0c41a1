/** A part of a dialogue that may vary, written in double braces. */
export type Placeholder =
  | {
      kind: 'word' | 'number' | 'any' | 'lines';
    } /** `value` is as written, since a number may have more digits than a double holds. */
  | { kind: 'near'; value: string; tolerance: number };

export const PLACEHOLDER_FORMS = '{{word}}, {{number}}, {{any}}, {{...}} or a number such as {{98.6 +- 0.1}}';

/** Splits a line so that odd entries are what stands inside its placeholders. */
export function splitPlaceholders(line: string): string[] {
  return line.split(/\{\{([^{}]*)\}\}/);
}

export function parsePlaceholder(inside: string): Placeholder | undefined {
  const text = inside.trim().toLowerCase();
  if (text === 'word' || text === 'number' || text === 'any') return { kind: text };
  if (text === '...') return { kind: 'lines' };
  const near = /^([-+]?\d*\.?\d+(?:e[-+]?\d+)?)(?:\s*(?:±|\+\/?-)\s*(\d*\.?\d+(?:e[-+]?\d+)?)\s*(%)?)?$/.exec(
    text,
  );
  if (!near) return undefined;
  const value = (near[1] as string).replace('+', '');
  const tolerance = Number(near[2] ?? 0);
  return {
    kind: 'near',
    value,
    tolerance: near[3] ? (Math.abs(Number(value)) * tolerance) / 100 : tolerance,
  };
}

/** Writes a printed `[[` or `{{` with a backslash between, so that it marks no input and no placeholder. */
export function escapeMarks(printed: string): string {
  return printed.replace(/([[{])(?=\\*\1)/g, '$1\\');
}

export function unescapeMarks(text: string): string {
  return text.replace(/([[{])\\(?=\\*\1)/g, '$1');
}
