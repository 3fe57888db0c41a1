import type { LanguageId, Limits } from '@gamemark/assignments';
import type { JavaClass } from '../classes/java-class.ts';
import type { Conversation, Program, SourceLocation } from '../converse/conversation.ts';
import type { SubmissionFile } from '../intake/submission.ts';

export interface WorkshopOptions {
  launcher: 'bubblewrap' | 'user' | 'none';
  /** Forces one way of telling that a program waits for input, and a new process for each launch. */
  waiting?: 'kernel' | 'portable';
  /** For one program at a time: a spare core makes each launch while the last is still in play. */
  startsAhead?: boolean;
}

export interface BuildRequest {
  files: readonly SubmissionFile[];
  /** Preferred when the files are in several languages. */
  languages: readonly LanguageId[];
  /** Of files that are not UTF-8. */
  encoding?: string;
  /** The path of the file to start. Without it, the likeliest is chosen. */
  entry?: string;
  javaRelease: number | null;
  limits: Limits;
  /** The assignment's templates that ask for input: a head start for the portable way of waiting. */
  prompts: readonly string[];
  /** Words and class names that mark the right entry point when there are several. */
  entryHints: readonly string[];
  /** Text that the right program prints, if not its prompts. It marks the entry point too. */
  samples?: readonly string[];
  /** With a launch's number, it decides that launch's entropy, clock and process id. */
  seed: number;
  /** The year that the program's clock shows, where that can matter. */
  clockYear?: number;
  /** Whether sleeps take real time. Otherwise they only move the program's clock. */
  keepsPauses?: boolean;
}

/** A Java submission's compiled classes. */
export interface JavaClasses {
  compiled: readonly JavaClass[];
  /** Whether a tool that has stopped leaves its JVM to the game, which saves starting another. */
  sharesProcess: boolean;
  /**
   * Runs a class of ours, in the default package, beside the student's and under the same limits.
   * It finds theirs through its context class loader. It must end its opening and each reply with `prompt`.
   */
  startTool(className: string, source: string, prompt: string, launch: number): Promise<Conversation>;
}

export interface Built {
  ok: true;
  language: LanguageId;
  /** Missing for Java classes without a `main`. */
  program?: Program;
  /** Slower launches of it, given if the usual ones could hide a secret that varies by the order of a set. */
  withFreshHashes?: Program;
  classes?: JavaClasses;
  /** What a crash's report shows to be missing on this machine, in plain words. */
  missingPart(report: string): string | undefined;
  dispose(): Promise<void>;
}

export interface BuildFailure {
  ok: false;
  language?: LanguageId;
  /** One sentence, the same for the same cause, that names the toolchain's version where it may matter. */
  problem: string;
  /** It may not happen again: the compiler ran out of wall time, or a package has yet to be installed. */
  isTransient?: boolean;
  /** The compiler's own message. */
  output?: string;
  location?: SourceLocation;
}

/** Builds and launches programs for one run, keeping what is worth sharing warm. */
export interface Workshop {
  waiting: 'kernel' | 'portable';
  /** The version and place of a language's compiler or interpreter. Throws if there is none. */
  toolchain(language: LanguageId): Promise<string>;
  /** Gets the toolchain for these files ready in the background. Any failure shows in `build`. */
  warmUp(files: readonly SubmissionFile[]): void;
  /** Throws when the fault is ours, such as a missing compiler. */
  build(request: BuildRequest): Promise<Built | BuildFailure>;
  /** A command that runs as typed, in `folder`, outside any sandbox. */
  command(command: string, folder: string, request: Pick<BuildRequest, 'limits' | 'prompts'>): Program;
  /** The launcher, the way of waiting and the toolchain that these files would get. Quick. */
  fingerprint(request: Pick<BuildRequest, 'files' | 'languages'>): Promise<string>;
  close(): Promise<void>;
}
