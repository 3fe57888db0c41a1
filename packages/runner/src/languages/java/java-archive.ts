import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import type { Toolchain } from '../../build/toolchain.ts';
import { writeTree } from '../../build/working-tree.ts';
import type { Scratch } from '../../launch/scratch.ts';
import type { JavaCompiler } from './java-compiler.ts';
import { LEAN_JVM } from './jdk.ts';
import warmup from './Warmup.java?raw';

/**
 * Archives the JDK classes that games use, which shortens each JVM's start. No student's code is involved.
 * Returns the file, or undefined if this JVM cannot make one: launches are then only slower.
 */
export async function archiveJdkClasses(
  jdk: Toolchain,
  compiler: JavaCompiler,
  scratch: Scratch,
): Promise<string | undefined> {
  const abort = new AbortController();
  const forget = scratch.atEnd(() => abort.abort());
  try {
    const folder = scratch.folder();
    const options = {
      cwd: folder,
      env: jdk.env,
      stdio: 'ignore',
      cancelSignal: abort.signal,
      killSignal: 'SIGKILL',
    } as const;
    writeTree(folder, await compiler.compileOwn({ Warmup: warmup }));
    const listing = ['-Xshare:off', '-XX:DumpLoadedClassList=classes.txt', '-cp', '.', 'Warmup'];
    await execa(jdk.path, [...LEAN_JVM, ...listing], options);
    const archive = join(folder, 'jdk.jsa');
    const files = ['-XX:SharedClassListFile=classes.txt', `-XX:SharedArchiveFile=${archive}`];
    await execa(jdk.path, ['-Xshare:dump', '-XX:+UseG1GC', '-Xmx128m', ...files], options);
    chmodSync(archive, 0o444);
    chmodSync(folder, 0o755);
    return archive;
  } catch {
    return undefined;
  } finally {
    forget();
  }
}
