import type { Program, Reply } from '../converse/conversation.ts';

/** The same program, with each of its replies shown to `onReply`. */
export function observe(program: Program, onReply: (reply: Reply) => void): Program {
  const shown = (reply: Reply): Reply => {
    onReply(reply);
    return reply;
  };
  return {
    mayPause: program.mayPause,
    mayReadClock: program.mayReadClock,
    async start() {
      const conversation = await program.start();
      return {
        opening: shown(conversation.opening),
        type: (line) => conversation.type(line).then(shown),
        closeInput: (patience) => conversation.closeInput(patience).then(shown),
        stop: () => conversation.stop(),
      };
    },
  };
}
