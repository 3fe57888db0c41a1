import { chooseLauncher, type Diagnosis, openRunner, tryLanguage } from '@gamemark/runner';
import { LANGUAGES } from '@gamemark/runner/program';

const MARKS = { works: '✓', missing: '-', broken: '✗' };

export async function doctor(): Promise<void> {
  const { launcher, problem } = await chooseLauncher('sandbox');
  const runner = await openRunner({ launcher });
  const languages = await Promise.all(LANGUAGES.map((id) => tryLanguage(runner, id))).finally(() =>
    runner.close(),
  );
  const diagnoses: Diagnosis[] = [
    ...languages,
    problem
      ? { title: 'Sandbox', state: 'missing', detail: `${problem}\nUntil then "grade" needs --no-sandbox.` }
      : { title: 'Sandbox', state: 'works', detail: launcher },
    {
      title: 'Waiting',
      state: 'works',
      detail:
        runner.waiting === 'kernel'
          ? 'the kernel says when a program waits for input'
          : 'a known prompt or a quiet spell says when a program waits for input',
    },
  ];
  for (const { title, state, detail } of diagnoses)
    process.stdout.write(
      `${MARKS[state]} ${title.padEnd(12)}${detail.replaceAll('\n', `\n${' '.repeat(14)}`)}\n`,
    );
  if (diagnoses.some(({ state }) => state === 'broken')) process.exitCode = 1;
}
