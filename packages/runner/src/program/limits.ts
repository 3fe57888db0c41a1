export interface Limits {
  /** For each launch of the program. */
  cpuSeconds: number;
  /** For one reply. A backstop for programs that sleep, as CPU time catches those that spin. */
  wallSeconds: number;
  memoryMegabytes: number;
  processes: number;
  /** For one reply. */
  outputKilobytes: number;
  diskMegabytes: number;
}

export const MEGABYTE = 1024 * 1024;
