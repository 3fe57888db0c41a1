import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InputError } from '@gamemark/engine';
import { plainText } from './safe-text.ts';

const EXIT_CODES = { wrongInput: 2, ourFailure: 3 };

/** Runs one of our commands, and turns whatever it throws into a message and an exit code. */
export async function runCommand(name: string, main: () => Promise<unknown>): Promise<void> {
  // A reader may close the pipe early, as `head` does. The command still tidies up and keeps its exit code.
  for (const stream of [process.stdout, process.stderr])
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error;
    });
  try {
    await main();
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    // A queue's address, typed in the wrong place, is quoted back with its password.
    tell(`${name}: ${message.replace(/(rediss?:\/+)\S*@/gi, '$1')}`);
    process.exitCode = error instanceof InputError ? EXIT_CODES.wrongInput : EXIT_CODES.ourFailure;
  }
}

/** A note for the user, kept apart from the results on standard output. */
export function tell(note: string): void {
  process.stderr.write(`${plainText(note)}\n`);
}

/** Writes a file that the user asked for, with any folders that it needs. */
export async function writeOutput(path: string, content: string | Uint8Array): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
  } catch (error) {
    throw new InputError(`Cannot write ${path}: ${(error as Error).message}`);
  }
}
