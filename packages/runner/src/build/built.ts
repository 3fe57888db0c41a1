import type { JavaClass } from '../class-files/java-class.ts';
import type { SubmissionFile } from '../files/submission-file.ts';
import type { Conversation, Program, SourceLocation } from '../program/conversation.ts';
import type { LanguageId } from '../program/language-ids.ts';
import type { Limits } from '../program/limits.ts';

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
