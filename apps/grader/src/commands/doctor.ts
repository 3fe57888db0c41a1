import { LANGUAGES, type LanguageId } from '@gamemark/assignments';
import { COMPILER_LIMITS } from '../build/compiling.ts';
import { ECHO_PROGRAMS, ECHO_PROMPT } from '../build/echo-programs.ts';
import { LANGUAGE_TABLE } from '../build/languages/index.ts';
import { MissingToolchain } from '../build/toolchain.ts';
import { openWorkshop } from '../build/workshop.ts';
import type { Workshop } from '../build/workshop-types.ts';
import { sandboxProblem } from '../launch/bubblewrap.ts';

interface Finding {
  title: string;
  /** What is missing may not be needed; what is broken is a fault. */
  state: 'works' | 'missing' | 'broken';
  detail: string;
}

const MARKS = { works: '✓', missing: '-', broken: '✗' };

export async function doctor(): Promise<void> {
  const problem = await sandboxProblem();
  const workshop = await openWorkshop({ launcher: problem ? 'none' : 'bubblewrap' });
  const languages = await Promise.all(LANGUAGES.map((id) => tryLanguage(workshop, id))).finally(() =>
    workshop.close(),
  );
  const findings: Finding[] = [
    ...languages,
    problem
      ? { title: 'Sandbox', state: 'missing', detail: `${problem}\nUntil then "grade" needs --no-sandbox.` }
      : { title: 'Sandbox', state: 'works', detail: 'bubblewrap' },
    {
      title: 'Waiting',
      state: 'works',
      detail:
        workshop.waiting === 'kernel'
          ? 'the kernel says when a program waits for input'
          : 'a known prompt or a quiet spell says when a program waits for input',
    },
  ];
  for (const { title, state, detail } of findings)
    process.stdout.write(
      `${MARKS[state]} ${title.padEnd(12)}${detail.replaceAll('\n', `\n${' '.repeat(14)}`)}\n`,
    );
  if (findings.some(({ state }) => state === 'broken')) process.exitCode = 1;
}

async function tryLanguage(workshop: Workshop, id: LanguageId): Promise<Finding> {
  const { title } = LANGUAGE_TABLE[id];
  const { path, text } = ECHO_PROGRAMS[id];
  try {
    const built = await workshop.build({
      files: [{ path, bytes: Buffer.from(text) }],
      languages: [id],
      javaRelease: null,
      limits: COMPILER_LIMITS,
      prompts: [ECHO_PROMPT],
      entryHints: [],
    });
    if (!built.ok)
      return { title, state: 'broken', detail: `${built.problem}\n${built.output ?? ''}`.trim() };
    const conversation = await built.program?.start();
    const printed = `${conversation?.opening.text}${(await conversation?.type('hello'))?.text}`;
    if (printed !== `${ECHO_PROMPT}Got hello.\n${ECHO_PROMPT}`)
      return { title, state: 'broken', detail: `A test program printed ${JSON.stringify(printed)}.` };
    return { title, state: 'works', detail: await workshop.toolchain(id) };
  } catch (error) {
    return {
      title,
      state: error instanceof MissingToolchain ? 'missing' : 'broken',
      detail: (error as Error).message,
    };
  }
}
