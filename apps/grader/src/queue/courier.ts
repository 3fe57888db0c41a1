import { Queue, QueueEvents } from 'bullmq';
import type { Redis } from 'ioredis';
import { briefly, PREFIX } from './connection.ts';
import { describeSetup, type Fleet, type Lane } from './fleet.ts';
import { Parcels } from './parcels.ts';
import type { Setup } from './roster.ts';
import type { QueueSettings } from './settings.ts';

interface OpenLane {
  queue: Queue;
  events: QueueEvents;
  load: number;
}

interface Delivery {
  lane?: OpenLane;
  wake(): void;
}

const KEPT_EVENTS = 1000;

/**
 * Takes jobs to workers and brings back their findings. Events only make it quick: at each beat it looks
 * at what the server holds and puts back whatever is missing, so it needs the server to remember nothing.
 */
export class Courier {
  readonly #redis: Redis;
  readonly #settings: QueueSettings;
  readonly #fleet: Fleet;
  readonly #parcels: Parcels;
  readonly #lanes = new Map<string, OpenLane>();
  readonly #deliveries = new Map<string, Delivery>();
  #isClosed = false;

  constructor(redis: Redis, settings: QueueSettings, fleet: Fleet) {
    this.#redis = redis;
    this.#settings = settings;
    this.#fleet = fleet;
    this.#parcels = new Parcels(redis, settings.leaseMs);
  }

  /** A parcel that a killed run left under the same key is taken over, with any findings in it. */
  async deliver(key: string, job: string, needs: Setup): Promise<string> {
    let id = `${key}-1`;
    for (let copy = 2; this.#deliveries.has(id); copy++) id = `${key}-${copy}`;
    const delivery: Delivery = { wake: () => {} };
    this.#deliveries.set(id, delivery);
    try {
      return await this.#follow(id, job, needs, delivery);
    } finally {
      await this.#parcels.remove(id);
      this.#move(delivery, undefined);
      this.#deliveries.delete(id);
    }
  }

  /** Withdraws the jobs in flight. A worker passes over an id that has no parcel. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await briefly(...[...this.#deliveries.keys()].map((id) => this.#parcels.remove(id)));
    await briefly(
      ...[...this.#lanes.values()].flatMap(({ queue, events }) => [queue.close(), events.close()]),
    );
  }

  async #follow(id: string, job: string, needs: Setup, delivery: Delivery): Promise<string> {
    const { beatMs, patienceMs, label } = this.#settings;
    for (let unservedBeats = 0; unservedBeats * beatMs <= patienceMs; unservedBeats++) {
      const woken = new Promise<void>((wake) => Object.assign(delivery, { wake }));
      const { isThere, findings } = await this.#parcels.look(id);
      if (findings) return findings;
      if (this.#isClosed) throw new Error('The run has ended.');
      if (!isThere) await this.#parcels.send(id, job);
      const lane = this.#route(delivery, this.#fleet.lanesFor(needs));
      if (lane) {
        // BullMQ ignores an id that it already holds.
        await lane.queue.add('grade', {}, { jobId: id, removeOnComplete: true, removeOnFail: true });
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

  /** Keeps a job in its lane while that has workers, and otherwise picks the least busy. */
  #route(delivery: Delivery, able: readonly Lane[]): OpenLane | undefined {
    const lanes = able
      .map(({ name, slots }) => ({ lane: this.#open(name), slots }))
      .sort((one, other) => (one.lane.load + 1) / one.slots - (other.lane.load + 1) / other.slots)
      .map(({ lane }) => lane);
    if (!delivery.lane || !lanes.includes(delivery.lane)) this.#move(delivery, lanes[0]);
    return delivery.lane;
  }

  #move(delivery: Delivery, lane: OpenLane | undefined): void {
    if (delivery.lane) delivery.lane.load--;
    if (lane) lane.load++;
    delivery.lane = lane;
  }

  #open(name: string): OpenLane {
    const known = this.#lanes.get(name);
    if (known) return known;
    const options = { connection: this.#redis, prefix: PREFIX };
    const queue = new Queue(name, { ...options, streams: { events: { maxLen: KEPT_EVENTS } } });
    // From the start of the log, as a job may end before the first read.
    const events = new QueueEvents(name, { ...options, lastEventId: '0' });
    events.on('completed', ({ jobId }) => this.#deliveries.get(jobId)?.wake());
    // The connection tells of its own troubles.
    queue.on('error', () => {});
    events.on('error', () => {});
    const lane = { queue, events, load: 0 };
    this.#lanes.set(name, lane);
    return lane;
  }
}
