import { note } from '../terminal.ts';

export interface Progress {
  update(done: number): void;
  stop(): void;
}

/** Rewrites one line on a terminal, and adds a line now and then to a log. A short run shows nothing. */
export function showProgress(label: string): Progress {
  const { stderr } = process;
  const started = performance.now();
  let fraction = 0;
  const timer = setInterval(
    () => {
      const seconds = Math.round((performance.now() - started) / 1000);
      const state =
        fraction === 0 ? 'working on the first moves' : `${Math.floor(100 * fraction)} % of the games played`;
      const line = `${label}: ${state}, ${seconds} s`;
      if (stderr.isTTY) stderr.write(`\r${line}\x1b[K`);
      else note(line);
    },
    stderr.isTTY ? 500 : 5000,
  );
  return {
    update(done) {
      fraction = done;
    },
    stop() {
      clearInterval(timer);
      if (stderr.isTTY) stderr.write('\r\x1b[K');
    },
  };
}
