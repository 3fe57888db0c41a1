import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ask, onPath, type ToolchainSpec } from '../../build/toolchain.ts';
import { IS_WINDOWS } from '../../launch/platform.ts';

const OLDEST_VERSION = 11;
const SUFFIX = IS_WINDOWS ? '.exe' : '';

/** Few threads and little start-up work, whatever the size of the machine. */
export const LEAN_JVM = [
  '-XX:+IgnoreUnrecognizedVMOptions',
  '-XX:TieredStopAtLevel=1',
  '-XX:CICompilerCount=1',
  '-XX:-UsePerfData',
  '-Xlog:disable',
  ...['file', 'stdout', 'stderr', 'sun.stdout', 'sun.stderr'].map((stream) => `-D${stream}.encoding=UTF-8`),
];

/** For a JVM that runs only briefly. G1 is chosen as no other collector can map the JDK's archived objects. */
export const QUICK_START_JVM = [
  ...LEAN_JVM,
  ...['-XX:+UseG1GC', '-XX:ParallelGCThreads=1', '-XX:ConcGCThreads=1', '-XX:G1ConcRefinementThreads=0'],
  // Deep inlining, and the classes that speed up reflection, cost more to make than they save.
  '-XX:C1MaxInlineSize=12',
  '-Dsun.reflect.inflationThreshold=1000000',
  ...['-XX:+UnlockDiagnosticVMOptions', '-XX:ArchiveRelocationMode=0'],
];

export const jdk: ToolchainSpec = {
  title: `A Java Development Kit, version ${OLDEST_VERSION} or newer,`,
  candidates: () => [
    ...(process.env.JAVA_HOME
      ? [join(process.env.JAVA_HOME, 'bin', `javac${SUFFIX}`)].filter(existsSync)
      : []),
    ...onPath('javac'),
  ],
  async inspect(javac) {
    const home = await homeOf(javac);
    const version =
      home && readFileSync(join(home, 'release'), 'utf8').match(/^JAVA_VERSION="([\d.]+)/m)?.[1];
    if (!home || !version || Number.parseInt(version, 10) < OLDEST_VERSION) return undefined;
    return { path: join(home, 'bin', `java${SUFFIX}`), version, reads: [home] };
  },
  install: {
    linux: 'sudo apt install default-jdk-headless',
    darwin: 'brew install --cask temurin',
    win32: 'winget install EclipseAdoptium.Temurin.21.JDK',
  },
};

/** The JDK's folder. If `javac` is a version manager's shim, it has to be started and asked. */
async function homeOf(javac: string): Promise<string | undefined> {
  const isHome = (folder: string): boolean => existsSync(join(folder, 'release'));
  const beside = dirname(dirname(realpathSync(javac)));
  if (isHome(beside)) return beside;
  const settings = await ask(javac, ['-J-XshowSettings:properties', '-version'], 'stderr');
  const home = settings?.match(/java\.home = (.*)/)?.[1]?.trim();
  return home && isHome(home) ? home : undefined;
}
