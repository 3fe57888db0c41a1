import type { ConsoleGame } from '@gamemark/engine';
import type { Program } from './conversation.ts';

const EXIT = { kind: 'exit', code: 0 } as const;

/** A game in memory, standing in for a process. */
export function consoleProgram(startGame: () => ConsoleGame): Program {
  return {
    mayPause: false,
    mayReadClock: false,
    async start() {
      const game = startGame();
      return {
        opening: { text: game.opening },
        async type(line) {
          const { text, ended } = game.type(line);
          return ended ? { text, ending: EXIT } : { text };
        },
        closeInput: async () => ({ text: '', ending: EXIT }),
        stop: async () => {},
      };
    },
  };
}
