import { createInterface } from 'node:readline';
import type { Transcript } from '@gamemark/engine';
import { visibleText } from '@gamemark/referee/reading';
import type { Conversation, Ending, Reply } from '@gamemark/runner/program';

export interface PlayedByHand {
  transcript: Transcript;
  /** Missing if the program did not end by itself once its input had ended. */
  ending?: Ending;
}

/** Passes each line of our input to the program, and shows what it prints. */
export async function playByHand(conversation: Conversation): Promise<PlayedByHand> {
  const input = createInterface({
    input: process.stdin,
    terminal: false,
    crlfDelay: Infinity,
  });
  const lines = input[Symbol.asyncIterator]();
  let ending: Ending | undefined;
  const shown = (reply: Reply): string => {
    const text = visibleText(reply.text);
    process.stdout.write(text);
    ending = reply.ending;
    return text;
  };
  try {
    const transcript: Transcript = { opening: shown(conversation.opening), exchanges: [] };
    while (ending === undefined) {
      const { value: typed, done } = await lines.next();
      if (done) break;
      if (!process.stdin.isTTY) process.stdout.write(`${typed}\n`);
      transcript.exchanges.push({ typed, printed: shown(await conversation.type(typed)) });
    }
    if (ending !== undefined) return { transcript, ending };
    const reply = await conversation.closeInput('full');
    if (reply.ending?.kind !== 'exit') return { transcript };
    const last = transcript.exchanges.at(-1);
    if (last) last.printed += shown(reply);
    else transcript.opening += shown(reply);
    return { transcript, ending };
  } finally {
    input.close();
    await conversation.stop();
  }
}
