import type { Limits } from '@gamemark/assignments';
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

/** How to start one launch, and how to tidy up after it. */
export interface Placement {
  command: readonly [string, ...string[]];
  options: {
    cwd: string;
    env: Record<string, string | undefined>;
    uid?: number;
    gid?: number;
    shell?: boolean;
  };
  /** The home folder, as the program sees it. */
  home: string;
  /** Bytes written so far, given the launch's processes. */
  diskUsed(pids: readonly number[]): number;
  /** Called once the launch's process group has been killed. */
  release(): Promise<void>;
}

export interface Launcher {
  /** Whether programs run as another user, who may not be able to reach our toolchains. */
  changesUser: boolean;
  place(request: LaunchRequest, scratch: Scratch): Promise<Placement>;
}
