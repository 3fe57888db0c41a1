const LONGEST_LINE = 500;
const LONGEST_TEXT = 4000;

// Controls but the tab, marks that reorder text, line separators, and what XML forbids.
const UNSAFE = /(?!\t)[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029\ufffe\uffff]/gu;

/** One line of a student's text, with whatever a terminal or page would obey spelt out, and a bounded length. */
export function plainLine(text: string): string {
  return cut(text, LONGEST_LINE).replace(UNSAFE, spellOut);
}

/** As `plainLine`, for each of the first `most` lines. */
export function plainLines(text: string, most = 200): string[] {
  const lines = text.replace(/\r?\n$/, '').split(/\r?\n/);
  const rest = lines.length > most ? [`… (${count(lines.length - most, 'more line')})`] : [];
  return [...lines.slice(0, most).map(plainLine), ...rest];
}

/** As `plainLine`, for sentences, whose line breaks stay. */
export function plainText(text: string, most = LONGEST_TEXT): string {
  const lines = cut(text.trimEnd(), most).split(/\r?\n/);
  return lines.map((line) => line.replace(UNSAFE, spellOut)).join('\n');
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

function cut(text: string, most: number): string {
  return text.length > most
    ? `${text.slice(0, most)}… (${count(text.length - most, 'more character')})`
    : text;
}

function spellOut(character: string): string {
  const hex = character.charCodeAt(0).toString(16);
  return hex.length <= 2 ? `\\x${hex.padStart(2, '0')}` : `\\u${hex.padStart(4, '0')}`;
}

/** One line that Markdown shows as it is. */
export function markdownText(text: string): string {
  return plainLine(text).replace(/[\\`*_[\]<>|&~#$@]/g, '\\$&');
}
