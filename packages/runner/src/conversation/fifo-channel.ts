import type { Stats } from 'node:fs';
import { closeSync, constants, fstatSync, openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { execa } from 'execa';
import { requireProgram } from '../launch/platform.ts';
import type { Scratch } from '../launch/scratch.ts';
import type { Channel } from './channel.ts';
import { nap } from './short-sleep.ts';

const { O_RDONLY, O_WRONLY, O_NONBLOCK } = constants;
const BATCH = 64;
const buffer = Buffer.allocUnsafe(64 * 1024);

/** Node cannot make a real pipe, so these are made by the batch, with one process. */
export class FifoSupply {
  private readonly paths: string[] = [];
  private refill?: Promise<void>;

  constructor(private readonly scratch: Scratch) {}

  async channel(): Promise<FifoChannel> {
    while (this.paths.length === 0) {
      this.refill ??= this.makeBatch().finally(() => {
        this.refill = undefined;
      });
      await this.refill;
    }
    const [input, output] = this.paths.splice(0, 2) as [string, string];
    return new FifoChannel(input, output);
  }

  private async makeBatch(): Promise<void> {
    const folder = this.scratch.folder();
    const paths = Array.from({ length: BATCH }, (_, index) => join(folder, String(index)));
    // Their folder is private; the mode lets another user's program reopen /dev/stdin.
    await execa(requireProgram('mkfifo', 'coreutils'), ['-m', '666', ...paths], { stdin: 'ignore' });
    this.paths.push(...paths);
  }
}

/** Real pipes: they can be drained on the spot, keep errors in order, and open as /dev/stdin. */
export class FifoChannel implements Channel {
  readonly stdio: readonly [number, number, number];
  /** Identifies the program's input among its descriptors. */
  readonly input: Stats;
  private readonly decoder = new StringDecoder();
  private readonly open = new Set<number>();
  private readonly writer: number;
  private readonly reader: number;
  private unsent = Buffer.alloc(0);

  constructor(input: string, output: string) {
    // Opening one end blocks or fails until the other is open.
    const placeholder = openSync(input, O_RDONLY | O_NONBLOCK);
    this.writer = openSync(input, O_WRONLY | O_NONBLOCK);
    this.reader = openSync(output, O_RDONLY | O_NONBLOCK);
    const childOutput = openSync(output, O_WRONLY);
    this.stdio = [openSync(input, O_RDONLY), childOutput, childOutput];
    this.input = fstatSync(placeholder);
    for (const descriptor of [this.writer, this.reader, ...this.stdio]) this.open.add(descriptor);
    closeSync(placeholder);
    unlinkSync(input);
    unlinkSync(output);
  }

  attach(): void {
    this.closeEach(...this.stdio);
  }

  write(text: string): void {
    this.unsent = Buffer.concat([this.unsent, Buffer.from(text)]);
    this.send();
  }

  /** Whether part of a long line has yet to fit into the pipe. */
  get isSending(): boolean {
    return this.unsent.length > 0;
  }

  read(maxLength: number): string {
    if (this.isSending) this.send();
    let text = '';
    while (text.length <= maxLength && this.open.has(this.reader)) {
      const length = withoutBlocking(() => readSync(this.reader, buffer));
      text += this.decoder.write(buffer.subarray(0, length));
      // A short read has emptied the pipe.
      if (length < buffer.length) break;
    }
    return text;
  }

  rest(quietMs: number): Promise<void> {
    return nap(Math.min(0.05 + quietMs / 8, 10));
  }

  async flushed(): Promise<void> {}

  closeInput(): void {
    this.closeEach(this.writer);
  }

  close(): void {
    this.closeEach(...this.open);
  }

  private send(): void {
    if (!this.open.has(this.writer)) return;
    this.unsent = this.unsent.subarray(withoutBlocking(() => writeSync(this.writer, this.unsent)));
  }

  private closeEach(...descriptors: number[]): void {
    for (const descriptor of descriptors) if (this.open.delete(descriptor)) closeSync(descriptor);
  }
}

/** The bytes moved: none if the pipe is not ready, or the program has closed its end. */
function withoutBlocking(transfer: () => number): number {
  // An empty pipe is the usual case, and a stack trace would be most of its cost.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return transfer();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EAGAIN' || code === 'EPIPE') return 0;
    throw error;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}
