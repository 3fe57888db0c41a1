import { LANGUAGES } from '@gamemark/assignments';
import { type Finding, tryLanguage } from '../build/try-language.ts';
import { openWorkshop } from '../build/workshop.ts';
import { sandboxProblem } from '../launch/bubblewrap.ts';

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
