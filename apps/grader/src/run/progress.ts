export interface Progress {
  advance(): void;
  finish(): void;
}

const BAR_WIDTH = 30;
const [TERMINAL_PAUSE_MS, LOG_PAUSE_MS] = [100, 10_000];

/** A bar on a terminal; in a log, a line now and then. */
export function showProgress(total: number, stream: NodeJS.WriteStream = process.stderr): Progress {
  const startedAt = Date.now();
  let [done, shownAt] = [0, startedAt];
  const show = (): void => {
    shownAt = Date.now();
    const filled = Math.round((BAR_WIDTH * done) / total);
    const secondsLeft = Math.ceil((((shownAt - startedAt) / done) * (total - done)) / 1000);
    const status = `${done}/${total}${done > 0 ? `, about ${secondsLeft} s left` : ''}`;
    const bar = '█'.repeat(filled).padEnd(BAR_WIDTH, '░');
    stream.write(stream.isTTY ? `\r${bar} ${status}\x1b[K` : `${status}\n`);
  };
  if (stream.isTTY) show();
  return {
    advance: () => {
      done++;
      if (Date.now() - shownAt >= (stream.isTTY ? TERMINAL_PAUSE_MS : LOG_PAUSE_MS)) show();
    },
    finish: () => {
      if (stream.isTTY) stream.write('\r\x1b[K');
    },
  };
}
