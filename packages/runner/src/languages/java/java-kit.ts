import { chmodSync } from 'node:fs';
import { delimiter } from 'node:path';
import { memoize } from 'es-toolkit';
import type { BuildJob, Command } from '../../build/language.ts';
import type { Toolchain } from '../../build/toolchain.ts';
import { writeTree } from '../../build/working-tree.ts';
import { parseClassFile } from '../../class-files/class-file.ts';
import type { JavaClass } from '../../class-files/java-class.ts';
import type { Starter } from '../../conversation/starter.ts';
import type { Limits } from '../../program/limits.ts';
import { archiveJdkClasses } from './java-archive.ts';
import { JavaCompiler } from './java-compiler.ts';
import { QUICK_START_JVM } from './jdk.ts';

/** Making the JDK archive takes longer than it saves on one submission, so it waits for this many builds. */
const BUILDS_BEFORE_ARCHIVE = 4;

/** What one run's Java builds share: the compiler, our own classes, and an archive of the JDK's. */
export class JavaKit {
  readonly compiler: JavaCompiler;
  /** Holds our own classes. */
  readonly folder: string;
  private readonly added = new Map<string, Promise<JavaClass[]>>();
  private builds = 0;
  private archive?: string;

  constructor(
    private readonly starter: Starter,
    private readonly jdk: Toolchain,
  ) {
    this.compiler = new JavaCompiler(starter, jdk);
    this.folder = starter.scratch.folder();
    chmodSync(this.folder, 0o755);
  }

  countBuild(): void {
    if (++this.builds !== BUILDS_BEFORE_ARCHIVE) return;
    void archiveJdkClasses(this.jdk, this.compiler, this.starter.scratch).then((archive) => {
      this.archive = archive;
    });
  }

  /** Compiles classes of ours into `folder`, once for the run. */
  addClasses(sources: Record<string, string>): Promise<JavaClass[]> {
    const key = Object.keys(sources).join();
    const added =
      this.added.get(key) ??
      this.compiler.compileOwn(sources).then((files) => {
        writeTree(this.folder, files);
        return files.map(({ bytes }) => parseClassFile(bytes));
      });
    this.added.set(key, added);
    added.catch(() => this.added.delete(key));
    return added;
  }

  /** `main` is any further flags, a class and its arguments. */
  command(classPath: readonly string[], main: readonly string[], { memoryMegabytes }: Limits): Command {
    const archives = this.archive ? [this.archive] : [];
    const flags = [
      ...QUICK_START_JVM,
      '-Xms8m',
      `-Xmx${Math.ceil(memoryMegabytes * 0.75)}m`,
      ...archives.map((path) => `-XX:SharedArchiveFile=${path}`),
    ];
    return {
      command: [this.jdk.path, ...flags, '-cp', classPath.join(delimiter), ...main],
      env: {},
      reads: [...archives, this.folder],
    };
  }
}

/** Each run finds its JDK once, so that object stands for the run. */
export const kitOf = memoize(
  ({ starter, toolchain }: Pick<BuildJob, 'starter' | 'toolchain'>) => new JavaKit(starter, toolchain),
  { getCacheKey: ({ toolchain }) => toolchain },
);
