import pLimit from 'p-limit';
import type { BuildFailure } from '../../build/built.ts';
import { COMPILER_LIMITS, compileFailure } from '../../build/compiling.ts';
import type { Source } from '../../build/language.ts';
import type { Toolchain } from '../../build/toolchain.ts';
import { writeTree } from '../../build/working-tree.ts';
import type { Starter } from '../../conversation/starter.ts';
import { untilMarker } from '../../conversation/waiting.ts';
import type { SubmissionFile } from '../../files/submission-file.ts';
import type { Conversation } from '../../program/conversation.ts';
import server from './CompileServer.java?raw';
import { LEAN_JVM } from './jdk.ts';

export interface ClassFile extends SubmissionFile {
  /** The binary name. */
  name: string;
  sourcePath: string;
  bytes: Buffer;
}

export type JavaOutcome = { ok: true; classes: ClassFile[] } | BuildFailure;

/** Inline concatenation saves each student's JVM from generating code for its first `+`. */
const OPTIONS = ['-proc:none', '-nowarn', '-Xmaxerrs', '20', '-XDstringConcat=inline'];

/** One contained, long-lived javac, which takes requests in turn. */
export class JavaCompiler {
  private server?: Conversation;
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly starter: Starter,
    private readonly jdk: Toolchain,
  ) {}

  warmUp(): Promise<void> {
    return this.inTurn(async () => {
      this.server ??= await this.start();
    });
  }

  compile(sources: readonly Source[], release: number | null): Promise<JavaOutcome> {
    return this.inTurn(() => this.compileNow(sources, release));
  }

  /** Classes of ours, by name. */
  async compileOwn(texts: Record<string, string>): Promise<ClassFile[]> {
    const sources = Object.entries(texts).map(([name, text]) => ({ path: `${name}.java`, text, code: text }));
    const outcome = await this.compile(sources, null);
    if (!outcome.ok) throw new Error(`Gamemark's own classes do not compile:\n${outcome.output}`);
    return outcome.classes;
  }

  private async compileNow(sources: readonly Source[], release: number | null): Promise<JavaOutcome> {
    const options = release === null ? OPTIONS : [...OPTIONS, '--release', String(release)];
    const words = [options.join(' '), ...sources.flatMap(({ path, text }) => [path, text])];
    const compiler = `Java ${release ?? this.jdk.version}`;
    const isFresh = !this.server;
    this.server ??= await this.start();
    const { text, ending } = await this.server.type(
      words.map((word) => Buffer.from(word).toString('base64')).join(' '),
    );
    if (ending || text === '') {
      this.server = undefined;
      // Earlier sources may have worn the compiler out, so these get a second try in a new one.
      if (!isFresh && !(ending?.kind === 'limit' && ending.limit === 'cpu'))
        return this.compileNow(sources, release);
      if (ending?.kind === 'limit') return compileFailure(compiler, '', sources, ending);
      throw new Error(`The Java compiler stopped: ${text.slice(0, 2000)}`);
    }
    const records = text.split('\n').map((line) => line.split(' '));
    const decode = (base64 = ''): string => Buffer.from(base64, 'base64').toString();
    const errors = decode(records.find(([kind]) => kind === 'errors')?.[1]);
    if (errors !== '') return compileFailure(compiler, errors, sources);
    const classes = records
      .filter(([kind]) => kind === 'class')
      .map(([, name, path, bytes = '']) => ({
        name: decode(name),
        path: `${decode(name).replaceAll('.', '/')}.class`,
        sourcePath: decode(path),
        bytes: Buffer.from(bytes, 'base64'),
      }));
    return { ok: true, classes };
  }

  private async start(): Promise<Conversation> {
    const folder = this.starter.scratch.folder();
    const folderBytes = writeTree(folder, [{ path: 'CompileServer.java', bytes: Buffer.from(server) }]);
    const conversation = await this.starter.startHelper(
      {
        ...this.jdk,
        // Run from source, the server warms the compiler by compiling itself.
        command: [
          this.jdk.path,
          ...LEAN_JVM,
          // It loads only the JDK's own classes, which need no verifying.
          ...['-XX:+UnlockDiagnosticVMOptions', '-XX:-PrintWarnings', '-XX:-BytecodeVerificationRemote'],
          '-XX:+UseSerialGC',
          '-Xmx512m',
          '-Xmn64m',
          '-Xss8m',
          'CompileServer.java',
        ],
        folder,
        folderBytes,
        cwd: '.',
        limits: COMPILER_LIMITS,
        reservesAddresses: true,
      },
      untilMarker('ready.'),
    );
    const { text, ending } = conversation.opening;
    if (ending) throw new Error(`The Java compiler did not start: ${text.trim() || JSON.stringify(ending)}`);
    return conversation;
  }
}
