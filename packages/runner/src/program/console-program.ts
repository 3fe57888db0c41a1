import type { ConsoleGame } from '@gamemark/engine';
import type { Program } from './conversation.ts';

const EXIT = { kind: 'exit', code: 0 } as const;

/** A game in memory, standing in for a process. Its draws must depend on `launch` alone. */
export function consoleProgram(startGame: (launch: number) => ConsoleGame): Program {
  return {
    isRepeatable: true,
    mayPause: false,
    mayReadClock: false,
    async start(launch = 1) {
      const game = startGame(launch);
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
