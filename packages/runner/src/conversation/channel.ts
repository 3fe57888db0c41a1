import type { ChildProcess } from 'node:child_process';
import { setImmediate } from 'node:timers/promises';
import type { Streams } from '../launch/launcher.ts';

/** A program's standard input and output, with its errors merged in. */
export interface Channel extends Streams {
  write(text: string): void;
  /** What has arrived since the last call; it may stop short once past `maxLength`. */
  read(maxLength: number): string;
  /** Rests until output may have come, given how long it has been quiet. */
  rest(quietMs: number): Promise<void>;
  /** Resolves when all that an ended program printed can be read. */
  flushed(): Promise<void>;
  closeInput(): void;
  close(): void;
}

/** Past this much unread output, the program must wait for us. */
const BACKLOG = 1 << 20;
const FLUSH_TIMEOUT_MS = 1000;

/** Node's own pipes, which work on every system. */
export class StreamChannel implements Channel {
  readonly stdio = ['pipe', 'pipe', 'pipe'] as const;
  private child?: ChildProcess;
  private unread = '';
  private isClosed = false;
  private wake = (): void => {};

  attach(child: ChildProcess): void {
    this.child = child;
    // Typing at a program that has ended is no fault of ours.
    child.stdin?.on('error', () => {});
    child.on('exit', () => this.wake());
    child.on('close', () => {
      this.isClosed = true;
      this.wake();
    });
    for (const stream of [child.stdout, child.stderr])
      stream?.setEncoding('utf8').on('data', (text: string) => {
        this.unread += text;
        if (this.unread.length > BACKLOG) stream.pause();
        this.wake();
      });
  }

  write(text: string): void {
    this.child?.stdin?.write(text);
  }

  read(): string {
    const text = this.unread;
    this.unread = '';
    this.child?.stdout?.resume();
    this.child?.stderr?.resume();
    return text;
  }

  async rest(quietMs: number): Promise<void> {
    const hasTimedOut = await this.nextEvent(Math.min(2 + quietMs / 4, 20));
    // Timers fire before pending output is read, which would pass for silence.
    if (hasTimedOut) await setImmediate();
  }

  async flushed(): Promise<void> {
    const deadline = performance.now() + FLUSH_TIMEOUT_MS;
    while (!this.isClosed && performance.now() < deadline) await this.rest(FLUSH_TIMEOUT_MS);
  }

  closeInput(): void {
    this.child?.stdin?.end();
  }

  close(): void {
    for (const stream of this.child?.stdio ?? []) stream?.destroy();
  }

  private nextEvent(timeoutMs: number): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, timeoutMs, true);
      this.wake = () => {
        clearTimeout(timer);
        resolve(false);
      };
    });
  }
}
