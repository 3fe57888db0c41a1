import type { FaultKind } from '../strategy/fault.ts';
import type { Match } from './match.ts';
import type { Task } from './task.ts';

/** The first request carries the match and a counter of the moves made; the others are tasks. */
export type Request = { match: Match; moves: Int32Array } | Task;

export type Reply = { done: boolean | Task[] } | { failure: FaultKind | 'input' | 'ours'; message: string };
