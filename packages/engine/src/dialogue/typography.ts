/** Undoes what word processors do to typed text: curly quotes, long dashes, special spaces and line ends. */
export function straighten(text: string): string {
  return plainSpaces(text)
    .replace(/[‘’‚]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[‐‑‒–—−]/g, '-')
    .replaceAll('…', '...');
}

export function plainSpaces(text: string): string {
  return text
    .replace(/\r\n?|[\u2028\u2029\v]/g, '\n')
    .replace(/[\u00ad\u200b\ufeff]/g, '')
    .replace(/\p{Zs}/gu, ' ');
}
