import type { Transcript } from '@gamemark/engine';
import { visibleText } from '@gamemark/referee/reading';
import type { Conversation, Ending, Program, Reply } from '@gamemark/runner/program';

export interface Played {
  /** Shorter than the dialogue when the program ended early. */
  transcript: Transcript;
  ending?: Ending;
  /** What it printed once its input was closed, if it was still waiting after the last line. */
  afterInput?: string;
}

/** Every dialogue gets the same seed, so that adding, moving or hiding one changes no other. */
export const DIALOGUE_LAUNCH = 1;

interface PlayOptions {
  /** Presses Enter after the last line, in place of closing the input. */
  pressesEnter?: boolean;
  /** Whether nothing that the program might yet do could matter. */
  isSettled(soFar: Played): boolean;
}

/** Types the lines, and then closes the input. */
export async function playDialogue(
  program: Program,
  lines: readonly string[],
  { pressesEnter, isSettled }: PlayOptions,
): Promise<Played> {
  const conversation = await program.start(DIALOGUE_LAUNCH);
  try {
    const { text, ending } = conversation.opening;
    const played: Played = { transcript: { opening: visibleText(text), exchanges: [] }, ending };
    for (const typed of lines) {
      if (played.ending) break;
      const reply = await conversation.type(typed);
      played.transcript.exchanges.push({ typed, printed: visibleText(reply.text) });
      played.ending = reply.ending;
    }
    if (played.ending) return played;
    const waiting = { ...played, afterInput: '' };
    if (isSettled(waiting)) return waiting;
    const last = await (pressesEnter ? pressEnter(conversation) : conversation.closeInput('full'));
    return { ...played, ending: last.ending, afterInput: visibleText(last.text) };
  } finally {
    await conversation.stop();
  }
}

/** A program that waits for "any key" may skip an empty line. */
async function pressEnter(conversation: Conversation): Promise<Reply> {
  const reply = await conversation.type('');
  return reply.ending || reply.text !== '' ? reply : conversation.type('x');
}
