import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { addToList, assignmentFile, builtInNames, idFrom, loadDraft } from '@gamemark/assignments';
import { escapeMarks, formatTranscript, InputError, type Transcript } from '@gamemark/engine';
import type { Ending, Program, Reply } from '../converse/conversation.ts';
import { plain } from '../dialogues/play-dialogue.ts';
import { withOwnProgram } from './own-program.ts';
import type { OwnProgram } from './own-workshop.ts';
import { solutionOf } from './solution.ts';

export interface RecordOptions extends OwnProgram {
  assignment: string;
  name?: string;
  hidden?: boolean;
  points?: number;
}

export async function record(options: RecordOptions): Promise<void> {
  const { hidden, points } = options;
  if (builtInNames().includes(options.assignment)) {
    throw new InputError(
      `A built-in assignment cannot be changed. Start your own with "gamemark init --from ${options.assignment}".`,
    );
  }
  const assignment = await loadDraft(options.assignment);
  const file = assignmentFile(options.assignment);
  const list = assignment.game === 'dialogues' ? 'dialogues' : 'samples';
  if (list === 'samples' && (hidden || points !== undefined)) {
    throw new InputError("--hidden and --points are for plain dialogues. A game's samples earn no points.");
  }
  if (points !== undefined && !(points >= 0 && points <= 10_000))
    throw new InputError('--points must be a number from 0 to 10000.');
  const solution = solutionOf(file, options);
  if (!solution)
    throw new InputError(
      'Name your solution after the assignment, or put it in a "solution" folder beside the file.',
    );
  const name = freeName(dirname(file), list, options.name);
  const path = join(dirname(file), name);

  await withOwnProgram(assignment, solution, async (program) => {
    process.stderr.write('Recording. Type as a student would. Ctrl-D stops early, and Ctrl-C gives up.\n\n');
    const { transcript, exitCode } = await converse(program);
    const text = formatTranscript(transcript);
    if (text.trim() === '')
      throw new InputError('The solution printed and read nothing, so there is nothing to save.');
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text, { flag: 'wx' });
    const entry = {
      file: name,
      ...(list === 'dialogues' && { points, exitCode: exitCode || undefined, hidden: hidden || undefined }),
    };
    await addToList(file, list, entry);
    process.stdout.write(`\nSaved ${path}, and added it to ${file}.\n`);
  });
}

function freeName(folder: string, list: string, wanted: string | undefined): string {
  const isTaken = (name: string): boolean => existsSync(join(folder, name));
  if (wanted !== undefined) {
    const name = `${list}/${idFrom(wanted.replace(/\.txt$/i, ''))}.txt`;
    if (isTaken(name)) throw new InputError(`${join(folder, name)} exists already. Choose another --name.`);
    return name;
  }
  for (let number = 1; ; number++) {
    const name = `${list}/${list.slice(0, -1)}-${number}.txt`;
    if (!isTaken(name)) return name;
  }
}

/** Passes each line of our input to the program, and shows what it prints. */
async function converse(program: Program): Promise<{ transcript: Transcript; exitCode: number | 'any' }> {
  const conversation = await program.start();
  const input = createInterface({
    input: process.stdin,
    terminal: false,
    crlfDelay: Number.POSITIVE_INFINITY,
  });
  const lines = input[Symbol.asyncIterator]();
  let ending: Ending | undefined;
  const shown = (reply: Reply): string => {
    const text = plain(reply.text);
    process.stdout.write(text);
    ending = reply.ending;
    return escapeMarks(text);
  };
  try {
    const transcript: Transcript = { opening: shown(conversation.opening), exchanges: [] };
    while (ending === undefined) {
      const { value: typed, done } = await lines.next();
      if (done) break;
      if (!process.stdin.isTTY) process.stdout.write(`${typed}\n`);
      transcript.exchanges.push({ typed, printed: shown(await conversation.type(typed)) });
    }
    if (ending === undefined) {
      const reply = await conversation.closeInput('full');
      if (reply.ending?.kind !== 'exit') return { transcript, exitCode: 'any' };
      const last = transcript.exchanges.at(-1);
      if (last) last.printed += shown(reply);
      else transcript.opening += shown(reply);
    }
    return { transcript, exitCode: exitCodeOf(ending as Ending) };
  } finally {
    input.close();
    await conversation.stop();
  }
}

function exitCodeOf(ending: Ending): number {
  if (ending.kind === 'exit') return ending.code;
  const what = ending.kind === 'crash' ? `crashed (${ending.summary})` : ending.summary;
  throw new InputError(`The solution ${what}, so nothing was saved.`);
}
