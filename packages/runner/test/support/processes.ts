import { allProcesses, readProc } from '../../src/launch/proc.ts';

/** The processes with `word` on their command line. */
export function processesNaming(word: string) {
  return allProcesses().filter((pid) => readProc(`/proc/${pid}/cmdline`).includes(word));
}
