import { setTimeout as sleep } from 'node:timers/promises';
import { straighten, type Transcript } from '@gamemark/engine';
import type { Ending, Program, Reply } from '../converse/conversation.ts';
import { cleanText } from '../dialect/text.ts';

export interface Played {
  /** Shorter than the dialogue when the program ended early. */
  transcript: Transcript;
  ending?: Ending;
  /** What it printed once its input was closed, if it was still waiting after the last line. */
  afterInput?: string;
  /** We stopped waiting for a reply. */
  isCutOff: boolean;
}

interface PlayOptions {
  /** Caps the milliseconds for each reply after the opening. */
  patienceMs?: number;
  /** Whether nothing that the program might yet do could matter. */
  isSettled(soFar: Played): boolean;
}

/** Types the lines, and then closes the input. */
export async function playDialogue(
  program: Program,
  lines: readonly string[],
  { patienceMs, isSettled }: PlayOptions,
): Promise<Played> {
  const conversation = await program.start();
  try {
    const { text, ending } = conversation.opening;
    const played: Played = { transcript: { opening: plain(text), exchanges: [] }, ending, isCutOff: false };
    for (const typed of lines) {
      if (played.ending) break;
      const reply = await within(patienceMs, conversation.type(typed));
      played.transcript.exchanges.push({ typed, printed: plain(reply?.text ?? '') });
      if (!reply) return { ...played, isCutOff: true };
      played.ending = reply.ending;
    }
    if (played.ending) return played;
    const waiting = { ...played, afterInput: '' };
    if (isSettled(waiting)) return waiting;
    const last = await within(patienceMs, conversation.closeInput('full'));
    if (!last) return { ...waiting, isCutOff: true };
    return { ...played, ending: last.ending, afterInput: plain(last.text) };
  } finally {
    await conversation.stop();
  }
}

export function plain(printed: string): string {
  return straighten(cleanText(printed));
}

async function within(patience: number | undefined, reply: Promise<Reply>): Promise<Reply | undefined> {
  if (patience === undefined) return reply;
  const timer = new AbortController();
  try {
    return await Promise.race([reply, sleep(patience, undefined, { signal: timer.signal })]);
  } finally {
    timer.abort();
  }
}
