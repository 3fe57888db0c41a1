import { delimiter, posix } from 'node:path';
import { InputError } from '@gamemark/engine';
import { parseClassFile } from '../../classes/class-file.ts';
import type { Runner } from '../../converse/runner.ts';
import type { SubmissionFile } from '../../intake/submission.ts';
import { firstThatCompiles } from '../compiling.ts';
import { type BuildJob, type Command, type Compiled, OUTPUT_FOLDER, type Source } from '../language.ts';
import { isAside, neededBy } from '../needs.ts';
import { stemOf } from '../sources.ts';
import type { Toolchain } from '../toolchain.ts';
import { foldersAbove, writeTree } from '../working-tree.ts';
import type { BuildFailure } from '../workshop-types.ts';
import { archiveJdkClasses } from './java-archive.ts';
import { type ClassFile, JavaCompiler } from './java-compiler.ts';
import { QUICK_START_JVM } from './jdk.ts';

const CLASSES = `${OUTPUT_FOLDER}/classes`;
const OLDEST_RELEASE = 8;
/** The archive is of no use to a single check, and pays for itself in any class. */
const BUILDS_BEFORE_ARCHIVE = 4;

/** What one run's Java builds share. */
interface Shared {
  compiler: JavaCompiler;
  builds: number;
  archive?: string;
}
const sharedByRun = new WeakMap<Runner, Shared>();

export async function compileJava(job: BuildJob): Promise<Compiled | BuildFailure> {
  const { runner, toolchain, entry, folder } = job;
  const shared = sharedBy(runner, toolchain);
  if (++shared.builds === BUILDS_BEFORE_ARCHIVE)
    void archiveJdkClasses(toolchain, shared.compiler, runner.scratch).then((archive) => {
      shared.archive = archive;
    });
  const release = releaseFor(job);
  const outcome = await firstThatCompiles(attempts(job), (sources) =>
    shared.compiler.compile(sources, release),
  );
  if (!outcome.ok) return outcome;

  const main = mainClass(outcome.classes, entry.source);
  return {
    ok: true,
    files: inFolder(CLASSES, [...outcome.classes, ...resources(job, main)]),
    launch: main && (() => javaCommand(job, shared, [], main.name)),
    classes: {
      names: outcome.classes.map(({ name }) => name),
      async tool(className, source) {
        const toolFolder = `${OUTPUT_FOLDER}/${className}`;
        writeTree(folder, inFolder(toolFolder, await shared.compiler.compileOwn(className, source)));
        return javaCommand(job, shared, [toolFolder], className);
      },
    },
  };
}

export function warmUpJava(runner: Runner, toolchain: Toolchain): Promise<void> {
  return sharedBy(runner, toolchain).compiler.warmUp();
}

function sharedBy(runner: Runner, toolchain: Toolchain): Shared {
  const shared = sharedByRun.get(runner) ?? { compiler: new JavaCompiler(runner, toolchain), builds: 0 };
  sharedByRun.set(runner, shared);
  return shared;
}

/** Everything that belongs together; then what the game and the named classes need; then the game alone. */
function attempts({ entry, request }: BuildJob): Source[][] {
  const { language, sources, needed } = entry;
  const asidesLast = sources.toSorted((a, b) => Number(isAside(a.path)) - Number(isAside(b.path)));
  const withFiles = (isWanted: (source: Source) => boolean): Source[] => {
    const chosen = [...needed];
    const declared = new Set(needed.flatMap(language.provides));
    for (const source of asidesLast.filter(isWanted)) {
      const names = language.provides(source);
      if (chosen.includes(source) || names.some((name) => declared.has(name))) continue;
      chosen.push(source);
      for (const name of names) declared.add(name);
    }
    return neededBy(chosen, sources, language);
  };
  const isNamed = (source: Source): boolean =>
    language.provides(source).some((name) => request.entryHints.includes(name));
  return [withFiles((source) => !isAside(source.path) || isNamed(source)), withFiles(isNamed), needed];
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
  const mains = classes.filter((file) => file.sourcePath === source.path && declaresMain(file));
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

function javaCommand(job: BuildJob, shared: Shared, first: string[], className: string): Command {
  const { toolchain, entry, request, fromCwd } = job;
  const reads = shared.archive ? [shared.archive] : [];
  const heap = Math.ceil(request.limits.memoryMegabytes * 0.75);
  const flags = [
    ...QUICK_START_JVM,
    '-Xms8m',
    `-Xmx${heap}m`,
    ...reads.map((path) => `-XX:SharedArchiveFile=${path}`),
  ];
  // The source's own folders hold the resources that it may load.
  const classPath = [...first, CLASSES, ...foldersAbove(entry.source.path)].map(fromCwd).join(delimiter);
  return { command: [toolchain.path, ...flags, '-cp', classPath, className], env: {}, reads };
}

/** A class finds the resources beside it in its package's folder, which the hand-in may lack. */
function resources({ request, entry }: BuildJob, main?: ClassFile): SubmissionFile[] {
  if (!main || !entry.needed.some(({ code }) => code.includes('getResource'))) return [];
  return request.files
    .filter(
      ({ path }) =>
        posix.dirname(path) === posix.dirname(main.sourcePath) && !/\.(java|class|pdf)$/i.test(path),
    )
    .map(({ path, bytes }) => ({ path: posix.join(posix.dirname(main.path), posix.basename(path)), bytes }));
}

function declaresMain({ bytes }: ClassFile): boolean {
  return parseClassFile(bytes).members.some(({ kind, name }) => kind === 'method' && name === 'main');
}

function inFolder(folder: string, files: readonly SubmissionFile[]): SubmissionFile[] {
  return files.map(({ path, bytes }) => ({ path: posix.join(folder, path), bytes }));
}
