import type { ChildProcess } from 'node:child_process';
import type { Exit } from '../program/ending.ts';
import type { Limits } from '../program/limits.ts';
import type { Scratch } from './scratch.ts';

/** A command to run on a folder of a student's files. */
export interface LaunchRequest {
  command: readonly [string, ...string[]];
  env: Record<string, string>;
  /** The command gets a fresh copy of this folder, its home. */
  folder: string;
  folderBytes: number;
  /** Where in its home the command starts. */
  cwd: string;
  /** A compiler works `in-place`, so that what it writes stays. One known to write nothing needs no copy. */
  access?: 'in-place' | 'read-only';
  /** What it must read beyond the system's own folders, such as its runtime. */
  reads: readonly string[];
  limits: Limits;
  /** Java and Node reserve far more addresses than they use, so only their data can be capped. */
  reservesAddresses?: boolean;
  /** It is told how many lines have been typed, which moves a seeded program's clock. */
  countsLines?: boolean;
}

/** Where a launch's input comes from and its output goes. */
export interface Streams {
  stdio: readonly (number | 'pipe')[];
  attach(child: ChildProcess): void;
}

/** Of all of a launch's processes together. */
export interface Usage {
  threads: number;
  cpuSeconds: number;
  memoryBytes: number;
  diskBytes: number;
  /** Whether any thread is on a processor, or waiting for one. */
  isRunnable(): boolean;
}

export interface LaunchedProcess {
  pid: number;
  /** The home folder, as the program sees it. */
  home: string;
  exited: Promise<Exit>;
  /** Unless it `readsProc`, only the disk is measured. */
  measure(readsProc: boolean): Usage;
  /** Ends it and all that it started. */
  kill(): void;
  /** Removes what it left behind, once it has exited. */
  release(): Promise<void>;
}

/** One way of containing programs. It starts them, measures them and stops them. */
export interface Launcher {
  /** Whether programs run as another user, who may not be able to reach our toolchains. */
  changesUser: boolean;
  /** Throws if the command cannot be started at all. */
  start(request: LaunchRequest, streams: Streams, scratch: Scratch): Promise<LaunchedProcess>;
}
