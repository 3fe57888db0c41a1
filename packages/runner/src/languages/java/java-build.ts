import { posix } from 'node:path';
import { InputError } from '@gamemark/engine';
import type { BuildFailure } from '../../build/built.ts';
import { firstThatCompiles } from '../../build/compiling.ts';
import type { BuildJob, Command, Compiled, Source } from '../../build/language.ts';
import { OUTPUT_FOLDER } from '../../build/language.ts';
import { isAside, neededBy } from '../../build/needed-sources.ts';
import { stemOf } from '../../build/sources.ts';
import type { Toolchain } from '../../build/toolchain.ts';
import { foldersAbove } from '../../build/working-tree.ts';
import { parseClassFile } from '../../class-files/class-file.ts';
import type { JavaClass } from '../../class-files/java-class.ts';
import type { Starter } from '../../conversation/starter.ts';
import type { SubmissionFile } from '../../files/submission-file.ts';
import host from './GamemarkHost.java?raw';
import type { ClassFile } from './java-compiler.ts';
import { canBeHosted, HOST_CLASS, hasClassicMain, withoutHostFrames } from './java-hosting.ts';
import { type JavaKit, kitOf } from './java-kit.ts';
import { CHANCE_CLASS, chanceSource, seedClass } from './java-seeding.ts';

const CLASSES = `${OUTPUT_FOLDER}/classes`;
const OLDEST_RELEASE = 8;
/** Room for a whole grading without a collection, in few page faults. */
const HOST_HEAP = ['-Xms32m', '-Xmn24m', '-XX:+UseTransparentHugePages'];

export async function compileJava(job: BuildJob): Promise<Compiled | BuildFailure> {
  const { entry } = job;
  const kit = kitOf(job);
  kit.countBuild();
  const release = releaseFor(job);
  const outcome = await firstThatCompiles(attempts(job), (sources) => kit.compiler.compile(sources, release));
  if (!outcome.ok) return outcome;

  const classes = outcome.classes.map((file) => ({ ...file, ...parseClassFile(file.bytes) }));
  const main = mainClass(classes, entry.source);
  const ours = await kit.addClasses({ [CHANCE_CLASS]: chanceSource, [HOST_CLASS]: host });
  const isHosted =
    job.mayHost && (!main || hasClassicMain(main)) && canBeHosted(classes, entry.sources, ours);
  const standIns = ours.filter(({ name }) => name === CHANCE_CLASS || (isHosted && name === HOST_CLASS));
  const files = classes.map(({ path, bytes }) => ({ path, bytes: seedClass(bytes, standIns) }));
  return {
    ok: true,
    files: inFolder(CLASSES, [...files, ...resources(job, main)]),
    launch: main && (() => javaCommand(job, kit, main.name)),
    classes: {
      compiled: classes,
      async tool(className, source) {
        await kit.addClasses({ [className]: source });
        return javaCommand(job, kit, className);
      },
    },
    hosting: isHosted
      ? { command: hostCommand(job, kit), main: main?.name, tidy: withoutHostFrames }
      : undefined,
  };
}

export function warmUpJava(starter: Starter, toolchain: Toolchain): Promise<void> {
  return kitOf({ starter, toolchain }).compiler.warmUp();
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

function mainClass<File extends ClassFile & JavaClass>(
  classes: readonly File[],
  source: Source,
): File | undefined {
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

function javaCommand(job: BuildJob, kit: JavaKit, className: string): Command {
  // The source's own folders hold the resources that it may load.
  const own = [CLASSES, ...foldersAbove(job.entry.source.path)].map(job.fromCwd);
  return kit.command([kit.folder, ...own], [className], job.request.limits);
}

function hostCommand({ request, fromCwd }: BuildJob, kit: JavaKit): Command {
  return {
    ...kit.command([kit.folder], [...HOST_HEAP, HOST_CLASS, fromCwd(CLASSES)], request.limits),
    access: 'read-only',
  };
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

function declaresMain({ members }: JavaClass): boolean {
  return members.some(({ kind, name }) => kind === 'method' && name === 'main');
}

function inFolder(folder: string, files: readonly SubmissionFile[]): SubmissionFile[] {
  return files.map(({ path, bytes }) => ({ path: posix.join(folder, path), bytes }));
}
