import { delimiter, posix } from 'node:path';
import { InputError } from '@gamemark/engine';
import type { Runner } from '../../converse/runner.ts';
import type { SubmissionFile } from '../../intake/submission.ts';
import { firstThatCompiles } from '../compiling.ts';
import { type BuildJob, type Command, type Compiled, OUTPUT_FOLDER, type Source } from '../language.ts';
import { isAside, neededBy } from '../needs.ts';
import { stemOf } from '../sources.ts';
import { foldersAbove, writeTree } from '../working-tree.ts';
import type { BuildFailure } from '../workshop-types.ts';
import { declaresMain } from './class-file.ts';
import { type ClassFile, JavaCompiler } from './java-compiler.ts';
import { LEAN_JVM } from './jdk.ts';

const CLASSES = `${OUTPUT_FOLDER}/classes`;
const OLDEST_RELEASE = 8;

/** What one run's Java builds share. */
interface Shared {
  compiler: JavaCompiler;
  /** By source. */
  tools: Map<string, Promise<SubmissionFile[]>>;
}
const sharedByRun = new WeakMap<Runner, Shared>();

export async function compileJava(job: BuildJob): Promise<Compiled | BuildFailure> {
  const { runner, toolchain, entry, folder } = job;
  const shared = sharedByRun.get(runner) ?? {
    compiler: new JavaCompiler(runner, toolchain),
    tools: new Map(),
  };
  sharedByRun.set(runner, shared);
  const release = releaseFor(job);
  const outcome = await firstThatCompiles(attempts(job), (sources) =>
    shared.compiler.compile(sources, release),
  );
  if (!outcome.ok) return outcome;

  const main = mainClass(outcome.classes, entry.source);
  return {
    ok: true,
    files: classFiles(outcome.classes, CLASSES),
    launch: main && (() => javaCommand(job, [], main.name)),
    classes: {
      names: outcome.classes.map(({ name }) => name),
      async tool(className, source) {
        const files = shared.tools.get(source) ?? compileTool(shared.compiler, className, source);
        shared.tools.set(source, files);
        writeTree(
          folder,
          await files.catch((error: unknown) => {
            shared.tools.delete(source);
            throw error;
          }),
        );
        return javaCommand(job, [`${OUTPUT_FOLDER}/${className}`], className);
      },
    },
  };
}

/** Everything that belongs together; then what the game and the named classes need; then the game alone. */
function attempts({ entry, request }: BuildJob): Source[][] {
  const { language, sources, needed } = entry;
  const withFiles = (isWanted: (source: Source) => boolean): Source[] => {
    const chosen = [...needed];
    const declared = new Set(needed.flatMap(language.provides));
    for (const source of sources.filter(isWanted)) {
      const names = language.provides(source);
      if (chosen.includes(source) || names.some((name) => declared.has(name))) continue;
      chosen.push(source);
      for (const name of names) declared.add(name);
    }
    return neededBy(chosen, sources, language);
  };
  const isNamed = (source: Source): boolean =>
    language.provides(source).some((name) => request.entryHints.includes(name));
  return [withFiles(({ path }) => !isAside(path)), withFiles(isNamed), needed];
}

function releaseFor({ request: { javaRelease }, toolchain }: BuildJob): number | null {
  const installed = Number.parseInt(toolchain.version, 10);
  if (javaRelease === null || javaRelease === installed) return null;
  if (javaRelease < OLDEST_RELEASE)
    throw new InputError(
      `The assignment asks for Java ${javaRelease}, but the oldest supported is ${OLDEST_RELEASE}.`,
    );
  if (javaRelease < installed) return javaRelease;
  throw new Error(
    `The assignment asks for Java ${javaRelease}, but the JDK here is ${toolchain.version}. ` +
      `Install a newer one (sudo apt install openjdk-${javaRelease}-jdk-headless), or point JAVA_HOME at it.`,
  );
}

function mainClass(classes: readonly ClassFile[], source: Source): ClassFile | undefined {
  const mains = classes.filter(({ sourcePath, bytes }) => sourcePath === source.path && declaresMain(bytes));
  const simpleName = ({ name }: ClassFile): string => name.slice(name.lastIndexOf('.') + 1);
  return (
    mains.find((main) => simpleName(main) === stemOf(source.path)) ??
    mains.find(
      (main) => source.code.match(/\bpublic\s+(?:final\s+)?class\s+([\w$]+)/)?.[1] === simpleName(main),
    ) ??
    mains.findLast(({ name }) => !isAside(name)) ??
    mains[0]
  );
}

function javaCommand(
  { toolchain, entry, request, fromCwd }: BuildJob,
  first: string[],
  className: string,
): Command {
  // The source's own folders hold the resources that it may load.
  const classPath = [...first, CLASSES, ...foldersAbove(entry.source.path)].map(fromCwd).join(delimiter);
  const heap = Math.ceil(request.limits.memoryMegabytes * 0.75);
  return {
    command: [toolchain.path, ...LEAN_JVM, '-Xms8m', `-Xmx${heap}m`, '-cp', classPath, className],
    env: {},
  };
}

async function compileTool(
  compiler: JavaCompiler,
  className: string,
  text: string,
): Promise<SubmissionFile[]> {
  const outcome = await compiler.compile([{ path: `${className}.java`, text, code: text }], null);
  if (!outcome.ok) throw new Error(`Gamemark's own class ${className} does not compile:\n${outcome.output}`);
  return classFiles(outcome.classes, `${OUTPUT_FOLDER}/${className}`);
}

function classFiles(classes: readonly ClassFile[], folder: string): SubmissionFile[] {
  return classes.map(({ name, bytes }) => ({
    path: posix.join(folder, `${name.replaceAll('.', '/')}.class`),
    bytes,
  }));
}
