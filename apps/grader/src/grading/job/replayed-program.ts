// Replays launches for two ends: to see whether the program's seeding holds, and to see whether a
// wall-clock time-out, which a busy machine can cause, comes again.

import { maskAddresses } from '@gamemark/referee/reading';
import type { Conversation, Patience, Program, Reply } from '@gamemark/runner/program';
import { isWallTimeOut } from '@gamemark/runner/program';

/** One thing done to a launch, and its reply. The opening has no `act`. */
interface Exchange {
  act?(conversation: Conversation): Promise<Reply>;
  reply: Reply;
}

interface Launch {
  number: number;
  patience: Patience;
  exchanges: Exchange[];
}

/** More than one, as a draw from a short list may repeat itself by chance. */
const LAUNCHES_TO_REPLAY = 2;
const EXCHANGES_TO_REPLAY = 7;
const MOST_CRASHES = 50;

/** Stands between a program and its referee, and keeps what a replay needs. */
export class ReplayedProgram {
  readonly program: Program;
  /** The one-line summary of each kind of crash. */
  readonly crashes = new Set<string>();
  /** The launches that got furthest, which say most about their secrets. */
  private samples: Launch[] = [];
  private hasTimedOut = false;
  private hasTimedOutAgain = false;

  constructor(private readonly original: Program) {
    this.program = { ...original, start: (number = 1, patience = 'full') => this.start(number, patience) };
  }

  /** Whether a time-out stands in the record although no replay reached the limit again. */
  get hasUnconfirmedTimeOut(): boolean {
    return this.hasTimedOut && !this.hasTimedOutAgain;
  }

  /** Whether some launches, made again, give the replies that they gave before. */
  async repeatsItself(): Promise<boolean> {
    for (const launch of this.samples.slice(0, this.original.mayPause ? 1 : LAUNCHES_TO_REPLAY)) {
      const { conversation, replies } = await this.replay(launch);
      await conversation.stop();
      if (!areAlike(repliesOf(launch), replies)) return false;
    }
    return true;
  }

  private async start(number: number, patience: Patience): Promise<Conversation> {
    const launch: Launch = { number, patience, exchanges: [] };
    let conversation = await this.original.start(number, patience);
    let isReplay = false;

    const record = async (exchange: Exchange): Promise<Reply> => {
      launch.exchanges.push(exchange);
      const { ending } = exchange.reply;
      if (ending?.kind === 'crash' && this.crashes.size < MOST_CRASHES) this.crashes.add(ending.summary);
      if (!isWallTimeOut(exchange.reply)) return exchange.reply;
      if (isReplay) this.hasTimedOutAgain = true;
      else {
        isReplay = true;
        await conversation.stop();
        const again = await this.replay(launch);
        conversation = again.conversation;
        exchange.reply = this.settleTimeOut(repliesOf(launch), again.replies);
      }
      return exchange.reply;
    };
    const perform = async (act: Required<Exchange>['act']): Promise<Reply> =>
      record({ act, reply: await act(conversation) });

    return {
      opening: await record({ reply: conversation.opening }),
      type: (line) => perform((each) => each.type(line)),
      closeInput: (wait) => perform((each) => each.closeInput(wait)),
      stop: () => {
        this.consider(launch);
        return conversation.stop();
      },
    };
  }

  /** The reply that stands. The replay's takes the place of the time-out if all that led up to it was the same. */
  private settleTimeOut(first: readonly Reply[], again: readonly Reply[]): Reply {
    const [timeOut, last] = [first.at(-1), again.at(-1)] as [Reply, Reply];
    if (isWallTimeOut(last)) this.hasTimedOutAgain = true;
    else if (again.length === first.length && areAlike(first.slice(0, -1), again.slice(0, -1))) return last;
    this.hasTimedOut = true;
    return timeOut;
  }

  private async replay(launch: Launch): Promise<{ conversation: Conversation; replies: Reply[] }> {
    const conversation = await this.original.start(launch.number, launch.patience);
    const replies = [conversation.opening];
    for (const { act } of launch.exchanges)
      if (act && !replies.at(-1)?.ending) replies.push(await act(conversation));
    return { conversation, replies };
  }

  /** A limit is slow to reach, so a sample stops short of it, and of any silence that led up to it. */
  private consider(launch: Launch): void {
    const hasReachedLimit = launch.exchanges.at(-1)?.reply.ending?.kind === 'limit';
    const end = hasReachedLimit
      ? launch.exchanges.findLastIndex(({ reply }) => !reply.ending && reply.text !== '') + 1
      : Infinity;
    const sample = { ...launch, exchanges: launch.exchanges.slice(0, Math.min(end, EXCHANGES_TO_REPLAY)) };
    if (sample.exchanges.length === 0 || this.samples.some(({ number }) => number === launch.number)) return;
    this.samples = [...this.samples, sample]
      .sort((one, other) => other.exchanges.length - one.exchanges.length)
      .slice(0, LAUNCHES_TO_REPLAY);
  }
}

function repliesOf({ exchanges }: Launch): Reply[] {
  return exchanges.map(({ reply }) => reply);
}

/**
 * The portable way of waiting may cut the same output into replies at other places, and may mix a
 * crash's report into it in another order. So the texts are joined, and one may stop short of the other.
 */
function areAlike(some: readonly Reply[], others: readonly Reply[]): boolean {
  const [one = '', other = ''] = [some, others].map((replies) =>
    maskAddresses(replies.map(({ text, ending }) => (ending?.kind === 'crash' ? '\0' : text)).join('')),
  );
  return one.startsWith(other) || other.startsWith(one);
}
