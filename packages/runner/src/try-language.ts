import { COMPILER_LIMITS } from './build/compiling.ts';
import { MissingToolchain } from './build/toolchain.ts';
import { ECHO_PROGRAMS, ECHO_PROMPT } from './echo-programs.ts';
import { LANGUAGE_TABLE } from './languages/table.ts';
import type { LanguageId } from './program/language-ids.ts';
import type { Runner } from './runner.ts';

export interface Diagnosis {
  title: string;
  /** What is missing may not be needed; what is broken is a fault. */
  state: 'works' | 'missing' | 'broken';
  detail: string;
}

/** Builds and runs a small program, as a student's would be. */
export async function tryLanguage(runner: Runner, id: LanguageId): Promise<Diagnosis> {
  const { title } = LANGUAGE_TABLE[id];
  const { path, text } = ECHO_PROGRAMS[id];
  try {
    const built = await runner.build({
      files: [{ path, bytes: Buffer.from(text) }],
      languages: [id],
      javaRelease: null,
      limits: COMPILER_LIMITS,
      prompts: [ECHO_PROMPT],
      entryHints: [],
      seed: 1,
    });
    if (!built.ok)
      return { title, state: 'broken', detail: `${built.problem}\n${built.output ?? ''}`.trim() };
    const conversation = await built.program?.start();
    const printed = `${conversation?.opening.text}${(await conversation?.type('hello'))?.text}`;
    await conversation?.stop();
    await built.dispose();
    if (printed !== `${ECHO_PROMPT}Got hello.\n${ECHO_PROMPT}`)
      return { title, state: 'broken', detail: `A test program printed ${JSON.stringify(printed)}.` };
    return { title, state: 'works', detail: await runner.toolchain(id) };
  } catch (error) {
    return {
      title,
      state: error instanceof MissingToolchain ? 'missing' : 'broken',
      detail: (error as Error).message,
    };
  }
}
