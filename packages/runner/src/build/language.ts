import type { JavaClass } from '../class-files/java-class.ts';
import type { Starter } from '../conversation/starter.ts';
import type { SubmissionFile } from '../files/submission-file.ts';
import type { LaunchRequest } from '../launch/launcher.ts';
import type { LanguageId } from '../program/language-ids.ts';
import type { LaunchSeed } from '../program/launch-seed.ts';
import type { BuildFailure, BuildRequest } from './built.ts';
import type { Toolchain, ToolchainSpec } from './toolchain.ts';

export interface Source {
  path: string;
  text: string;
  /** The text without its comments. */
  code: string;
}

/** A file that could start the program. */
export interface EntryPoint {
  language: Language;
  source: Source;
  /** It, then the files that it needs. */
  needed: Source[];
  /** All files in its language. */
  sources: Source[];
}

export interface BuildJob {
  request: BuildRequest;
  entry: EntryPoint;
  toolchain: Toolchain;
  starter: Starter;
  /** Holds the submission's files, and OUTPUT_FOLDER for what is built. */
  folder: string;
  /** Turns a path in that folder into one from the program's working directory. */
  fromCwd(path: string): string;
  mayHost: boolean;
}

export type Command = Pick<LaunchRequest, 'command' | 'env'> &
  Partial<Pick<LaunchRequest, 'reads' | 'access'>>;

export interface Compiled {
  ok: true;
  /** To add to the folder. */
  files: SubmissionFile[];
  /** Asked anew for each launch. Missing when there is no `main`. */
  launch?(seed: LaunchSeed): Command;
  classes?: { compiled: JavaClass[]; tool(className: string, source: string): Promise<Command> };
  /** Only if the job `mayHost`. */
  hosting?: Hosting;
}

/** For a program that one process can launch again and again, with the same outcome. */
export interface Hosting {
  command: Command;
  /** What the host is told to run. */
  main?: string;
  /** Removes what shows of the host itself, such as its frames in a stack trace. */
  tidy?(output: string): string;
  /** The program has sets, which its launches all order alike and new processes would not. */
  sharesHashSeed?: boolean;
}

/** A runtime's report of an uncaught error. */
export interface Trace {
  /** Missing when only the fatal signal tells what happened. */
  summary?: string;
  /** Innermost first. */
  frames: { file: string; line: number }[];
}

/** What a source may do, by the words that it uses. Seeding can skip what `sleeps` finds, but not `pauses`. */
export type Habit = 'readsInput' | 'sleeps' | 'pauses' | 'readsClock' | 'needsTerminal' | 'hasThreads';

export interface Language {
  id: LanguageId;
  title: string;
  files: RegExp;
  toolchain: ToolchainSpec;
  /** Matches, in order of priority, strings as its first group, and comments. */
  stringsAndComments: RegExp;
  habits: Record<Habit, RegExp>;
  /** Work that can go on beside a read although the program has no threads, such as a timer. */
  worksMeanwhile?: RegExp;
  /** Its launches cannot be seeded on this system. */
  isUnseeded?: boolean;
  reservesAddresses?: boolean;
  /** Its runtime reads CRLF as a line break only on Windows. */
  needsPlainLineBreaks?: boolean;
  hasMain(source: Source): boolean;
  /** The names by which other files use this one. */
  provides(source: Source): string[];
  /** The names in this file that may be another's. */
  uses(source: Source): string[];
  /** Starts whatever is slow to start and serves every build. */
  warmUp?(starter: Starter, toolchain: Toolchain): Promise<void>;
  compile(job: BuildJob): Promise<Compiled | BuildFailure>;
  readTrace(output: string): Trace | undefined;
  /** Finds, as its first group, the name of what a compiler or a runtime reports as missing. */
  missingName: RegExp;
  /** Finds the use of windows in a source, for a program that may catch the error and go on. */
  opensWindows?: RegExp;
  /** For interpreters: whether an error at start-up means that the program cannot be loaded at all. */
  loadProblem?(summary: string, version: string): string | undefined;
}

export const OUTPUT_FOLDER = '.gamemark';
