import type { Random } from '@gamemark/engine';
import type { Outcome } from './outcome.ts';

/** Picks a move from what a player can see. The move is unchecked: users write these too. */
export interface Player<Position> {
  /** Promises the same move in the same position, so one decision serves every game that gets there. */
  deterministic: boolean;
  /** Deciding a position decides all that follow it, so sharing those among threads would repeat the work. */
  plansToTheEnd?: boolean;
  move(position: Position, random: Random): unknown;
}

/** Secrets, by number, whose games have gone alike so far. */
export interface Branch<Position> {
  position: Position;
  secrets: number[];
  /** Set once those games are over. */
  outcome?: Outcome;
}

/** Holds the secrets and applies the engine's rules. Positions are plain data, and give no secret away. */
export interface Referee<Position> {
  open(secrets: number[]): Branch<Position>[];
  /** Throws a `StrategyFault` for a move that the rules forbid. */
  answer(branch: Branch<Position>, move: unknown): Branch<Position>[];
  /** Completes "That was…" in the report of a fault. */
  describe(position: Position): string;
}

/** A built-in strategy by name, or a user's module by its absolute path. */
export type StrategyChoice = { name: string; effort?: number } | { file: string };
