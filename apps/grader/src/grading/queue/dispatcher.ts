import { Queue, QueueEvents } from 'bullmq';
import type { Redis } from 'ioredis';
import { briefly, PREFIX } from './connection.ts';
import { JobStore } from './job-store.ts';
import type { QueueSettings } from './settings.ts';
import type { Setup } from './worker-list.ts';
import { describeSetup, type WorkerGroup, type WorkerPool } from './worker-pool.ts';

interface OpenQueue {
  queue: Queue;
  events: QueueEvents;
  load: number;
}

interface Delivery {
  group?: OpenQueue;
  wake(): void;
}

const KEPT_EVENTS = 1000;

/**
 * Takes jobs to workers and brings back their findings. Events only make it quick: at each beat it looks
 * at what the server holds and puts back whatever is missing, so it needs the server to remember nothing.
 */
export class Dispatcher {
  private readonly jobStore: JobStore;
  private readonly groups = new Map<string, OpenQueue>();
  private readonly deliveries = new Map<string, Delivery>();
  private isClosed = false;

  constructor(
    private readonly redis: Redis,
    private readonly settings: QueueSettings,
    private readonly pool: WorkerPool,
  ) {
    this.jobStore = new JobStore(redis, settings.leaseMs);
  }

  /** A job that a killed run left under the same key is taken over, with any findings in it. */
  async deliver(key: string, job: string, needs: Setup): Promise<string> {
    let id = `${key}-1`;
    for (let copy = 2; this.deliveries.has(id); copy++) id = `${key}-${copy}`;
    const delivery: Delivery = { wake: () => {} };
    this.deliveries.set(id, delivery);
    try {
      return await this.follow(id, job, needs, delivery);
    } finally {
      await this.jobStore.remove(id);
      this.move(delivery, undefined);
      this.deliveries.delete(id);
    }
  }

  /** Withdraws the jobs in flight. A worker passes over an id that has no stored job. */
  async close(): Promise<void> {
    this.isClosed = true;
    await briefly(...[...this.deliveries.keys()].map((id) => this.jobStore.remove(id)));
    await briefly(
      ...[...this.groups.values()].flatMap(({ queue, events }) => [queue.close(), events.close()]),
    );
  }

  private async follow(id: string, job: string, needs: Setup, delivery: Delivery): Promise<string> {
    const { beatMs, patienceMs, label } = this.settings;
    for (let unservedBeats = 0; unservedBeats * beatMs <= patienceMs; unservedBeats++) {
      const woken = new Promise<void>((wake) => Object.assign(delivery, { wake }));
      const { isThere, findings } = await this.jobStore.look(id);
      if (findings) return findings;
      if (this.isClosed) throw new Error('The run has ended.');
      if (!isThere) await this.jobStore.send(id, job);
      const group = this.route(delivery, this.pool.groupsFor(needs));
      if (group) {
        // BullMQ ignores an id that it already holds.
        await group.queue.add('grade', {}, { jobId: id, removeOnComplete: true, removeOnFail: true });
        unservedBeats = -1;
      }
      const timer = setTimeout(delivery.wake, beatMs).unref();
      await woken;
      clearTimeout(timer);
    }
    throw new Error(
      `No worker with ${describeSetup(needs)} has been on ${label} for ${patienceMs / 1000} s.`,
    );
  }

  /** Keeps a job in its group's queue while that has workers, and otherwise picks the least busy. */
  private route(delivery: Delivery, able: readonly WorkerGroup[]): OpenQueue | undefined {
    const groups = able
      .map(({ name, slots }) => ({ group: this.open(name), slots }))
      .sort((one, other) => (one.group.load + 1) / one.slots - (other.group.load + 1) / other.slots)
      .map(({ group }) => group);
    if (!delivery.group || !groups.includes(delivery.group)) this.move(delivery, groups[0]);
    return delivery.group;
  }

  private move(delivery: Delivery, group: OpenQueue | undefined): void {
    if (delivery.group) delivery.group.load--;
    if (group) group.load++;
    delivery.group = group;
  }

  private open(name: string): OpenQueue {
    const known = this.groups.get(name);
    if (known) return known;
    const options = { connection: this.redis, prefix: PREFIX };
    const queue = new Queue(name, { ...options, streams: { events: { maxLen: KEPT_EVENTS } } });
    // From the start of the log, as a job may end before the first read.
    const events = new QueueEvents(name, { ...options, lastEventId: '0' });
    events.on('completed', ({ jobId }) => this.deliveries.get(jobId)?.wake());
    // The connection tells of its own troubles.
    queue.on('error', () => {});
    events.on('error', () => {});
    const group = { queue, events, load: 0 };
    this.groups.set(name, group);
    return group;
  }
}
