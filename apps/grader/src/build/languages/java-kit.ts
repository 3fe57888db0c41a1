import { chmodSync } from 'node:fs';
import { delimiter } from 'node:path';
import type { Limits } from '@gamemark/assignments';
import { parseClassFile } from '../../classes/class-file.ts';
import type { JavaClass } from '../../classes/java-class.ts';
import type { Runner } from '../../converse/runner.ts';
import type { Command } from '../language.ts';
import type { Toolchain } from '../toolchain.ts';
import { writeTree } from '../working-tree.ts';
import { archiveJdkClasses } from './java-archive.ts';
import { JavaCompiler } from './java-compiler.ts';
import { QUICK_START_JVM } from './jdk.ts';

/** The archive is of no use to a single check, and pays for itself in any class. */
const BUILDS_BEFORE_ARCHIVE = 4;
const kits = new WeakMap<Runner, JavaKit>();

/** What one run's Java builds share: the compiler, our own classes, and an archive of the JDK's. */
export class JavaKit {
  readonly compiler: JavaCompiler;
  /** Holds our own classes. */
  readonly folder: string;
  readonly #runner: Runner;
  readonly #jdk: Toolchain;
  readonly #added = new Map<string, Promise<JavaClass[]>>();
  #builds = 0;
  #archive?: string;

  static of(runner: Runner, jdk: Toolchain): JavaKit {
    const kit = kits.get(runner) ?? new JavaKit(runner, jdk);
    kits.set(runner, kit);
    return kit;
  }

  private constructor(runner: Runner, jdk: Toolchain) {
    this.#runner = runner;
    this.#jdk = jdk;
    this.compiler = new JavaCompiler(runner, jdk);
    this.folder = runner.scratch.folder();
    chmodSync(this.folder, 0o755);
  }

  countBuild(): void {
    if (++this.#builds !== BUILDS_BEFORE_ARCHIVE) return;
    void archiveJdkClasses(this.#jdk, this.compiler, this.#runner.scratch).then((archive) => {
      this.#archive = archive;
    });
  }

  /** Compiles classes of ours into `folder`, once for the run. */
  addClasses(sources: Record<string, string>): Promise<JavaClass[]> {
    const key = Object.keys(sources).join();
    const added =
      this.#added.get(key) ??
      this.compiler.compileOwn(sources).then((files) => {
        writeTree(this.folder, files);
        return files.map(({ bytes }) => parseClassFile(bytes));
      });
    this.#added.set(key, added);
    added.catch(() => this.#added.delete(key));
    return added;
  }

  /** `main` is any further flags, a class and its arguments. */
  command(classPath: readonly string[], main: readonly string[], { memoryMegabytes }: Limits): Command {
    const archives = this.#archive ? [this.#archive] : [];
    const flags = [
      ...QUICK_START_JVM,
      '-Xms8m',
      `-Xmx${Math.ceil(memoryMegabytes * 0.75)}m`,
      ...archives.map((path) => `-XX:SharedArchiveFile=${path}`),
    ];
    return {
      command: [this.#jdk.path, ...flags, '-cp', classPath.join(delimiter), ...main],
      env: {},
      reads: [...archives, this.folder],
    };
  }
}
