import { plainLine } from './safe-text.ts';

const BAR_WIDTH = 30;
const [TERMINAL_PAUSE_MS, LOG_PAUSE_MS] = [250, 10_000];

/** Rewrites one line on a terminal, and adds a line now and then to a log, until the result is called. */
export function showProgress(describe: (seconds: number) => string, fractionDone: () => number): () => void {
  const { stderr } = process;
  const startedAt = performance.now();
  const show = (): void => {
    const status = plainLine(describe((performance.now() - startedAt) / 1000));
    const bar = '█'.repeat(Math.round(BAR_WIDTH * fractionDone())).padEnd(BAR_WIDTH, '░');
    // Autowrap is off meanwhile, as a line that wrapped could not be rewritten.
    stderr.write(stderr.isTTY ? `\r\x1b[?7l${bar} ${status}\x1b[K\x1b[?7h` : `${status}\n`);
  };
  const timer = setInterval(show, stderr.isTTY ? TERMINAL_PAUSE_MS : LOG_PAUSE_MS);
  return () => {
    clearInterval(timer);
    if (stderr.isTTY) stderr.write('\r\x1b[K');
  };
}
