import { straighten, type Transcript } from '@gamemark/engine';
import type { Ending, Patience, Program } from '../converse/conversation.ts';
import { cleanText } from '../dialect/text.ts';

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
  patience?: Patience;
  /** Whether nothing that the program might yet do could matter. */
  isSettled(soFar: Played): boolean;
}

/** Types the lines, and then closes the input. */
export async function playDialogue(
  program: Program,
  lines: readonly string[],
  { patience, isSettled }: PlayOptions,
): Promise<Played> {
  const conversation = await program.start(DIALOGUE_LAUNCH, patience);
  try {
    const { text, ending } = conversation.opening;
    const played: Played = { transcript: { opening: plain(text), exchanges: [] }, ending };
    for (const typed of lines) {
      if (played.ending) break;
      const reply = await conversation.type(typed);
      played.transcript.exchanges.push({ typed, printed: plain(reply.text) });
      played.ending = reply.ending;
    }
    if (played.ending) return played;
    const waiting = { ...played, afterInput: '' };
    if (isSettled(waiting)) return waiting;
    const last = await conversation.closeInput('full');
    return { ...played, ending: last.ending, afterInput: plain(last.text) };
  } finally {
    await conversation.stop();
  }
}

export function plain(printed: string): string {
  return straighten(cleanText(printed));
}
