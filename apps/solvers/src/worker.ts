import { Console } from 'node:console';
import { writeSync } from 'node:fs';
import { Writable } from 'node:stream';
import { parentPort } from 'node:worker_threads';
import { InputError } from '@gamemark/engine';
import { loadSides, type Sides } from './play/match.ts';
import type { Reply, Request } from './play/messages.ts';
import { runTask, type Task } from './play/task.ts';
import { StrategyFault } from './strategy/fault.ts';

let sides: Sides<unknown>;

// A busy thread never flushes its own streams, so a strategy's debugging lines would pile up and be lost.
globalThis.console = new Console(
  new Writable({
    write(chunk: Buffer, _encoding, done): void {
      writeSync(2, chunk);
      done();
    },
  }),
);

parentPort?.on('message', async (request: Request) => {
  parentPort?.postMessage(await serve(request).then((done): Reply => ({ done }), describeFailure));
});

async function serve(request: Request): Promise<boolean | Task[]> {
  if (!('match' in request)) return runTask(sides, request);
  const { referee, player } = await loadSides(request.match);
  const move: typeof player.move = (position, random) => {
    request.moves[0] = (request.moves[0] as number) + 1;
    return player.move(position, random);
  };
  sides = { referee, player: { ...player, move } };
  return player.deterministic;
}

function describeFailure(error: Error): Reply {
  if (error instanceof StrategyFault) return { failure: error.kind, message: error.message };
  return { failure: error instanceof InputError ? 'input' : 'ours', message: error.message };
}
