/** Strategies' messages and word lists are other people's text, which must not steer the terminal. */
export function printable(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, '?');
}

export function note(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}
