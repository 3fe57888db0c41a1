import { createInterface } from 'node:readline';
import type { ConsoleGame } from '@gamemark/engine';

const INTERRUPTED = 130;

/** Plays until the game or the input ends. The terminal does the echoing and line editing. */
export async function playAtConsole(game: ConsoleGame): Promise<void> {
  const { stdin, stdout } = process;
  const input = createInterface({ input: stdin, terminal: false, crlfDelay: Infinity });
  let lastPrinted = '';
  const print = (text: string): void => {
    lastPrinted = text;
    stdout.write(text);
  };
  // Whoever read our output has gone, as `head` does.
  stdout.on('error', () => input.close());
  process.once('SIGINT', () => {
    process.exitCode = INTERRUPTED;
    input.close();
  });

  print(game.opening);
  for await (const line of input) {
    const { text, ended } = game.type(line);
    print(text);
    if (ended) break;
  }
  if (stdout.isTTY && /[^\n]$/.test(lastPrinted)) print('\n');
  stdin.destroy();
}
