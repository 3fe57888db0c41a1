import { publicPartOf } from '@gamemark/assignments';
import { InputError } from '@gamemark/engine';
import { type Assignment, gameOf, idFrom } from '@gamemark/games';
import { type BundleFile, graderFiles } from './zip.ts';

const NO_NODE =
  'This needs Node.js 20.19 or newer. Install it from https://nodejs.org and open a new terminal.';

const SHELL_LAUNCHER = `#!/bin/sh
command -v node >/dev/null || { echo "${NO_NODE}" >&2; exit 3; }
exec node "$(dirname "$0")/.gamemark/dist/gamemark-student.js" "$@"
`;

const WINDOWS_LAUNCHER = `@echo off
where node >nul 2>nul || (echo ${NO_NODE} 1>&2 & exit /b 3)
node "%~dp0.gamemark\\dist\\gamemark-student.js" %*
exit /b %errorlevel%
`;

export async function studentFiles(whole: Assignment): Promise<BundleFile[]> {
  const assignment = publicPartOf(whole);
  if (assignment.samples.length === 0)
    throw new InputError(
      'Every dialogue is hidden, so students would have nothing to check. Show at least one.',
    );
  const folder = `${idFrom(assignment.name)}-checker`;
  const files: BundleFile[] = [
    { path: 'README.txt', content: forWindows(instructions(assignment, folder)) },
    { path: 'gamemark.sh', content: SHELL_LAUNCHER, isExecutable: true },
    { path: 'gamemark.cmd', content: forWindows(WINDOWS_LAUNCHER) },
    // Intake skips hidden folders, so the checker can sit inside the project that it checks.
    ...(await graderFiles(assignment, '.gamemark')),
    // Projects often ignore bin/ and dist/, and a workflow needs ours committed.
    { path: '.gamemark/.gitignore', content: '!*\n' },
    { path: '.gitattributes', content: '* -text\n' },
  ];
  return files.map((file) => ({ ...file, path: `${folder}/${file.path}` }));
}

function instructions(assignment: Assignment, folder: string): string {
  const play = gameOf(assignment).reference ? '  play            play the game as it should work\n' : '';
  return `Check your work: ${assignment.title}

You need Node.js 20.19 or newer (https://nodejs.org), and the compiler or
interpreter that you already use. Nothing is sent anywhere.

1. Unzip this, and move the ${folder} folder into the folder
   that holds your program.
2. Open a terminal in the folder that holds your program.
3. Type this:

     Windows:          .\\${folder}\\gamemark.cmd check
     macOS and Linux:  sh ${folder}/gamemark.sh check

Fix the first thing that it shows, then check again.

In place of "check", you can type:

  sample          see your program beside the sample dialogue
  run --launch 3  play your program with the secret that the feedback names
  check --watch   check again each time you save
  check work.zip  check the zip that you are about to hand in
  list            see what earns points
${play}  doctor          find out why your compiler is not found

Your instructor runs these same checks, and may add hidden ones and items
marked by hand.
`;
}

function forWindows(text: string): string {
  return text.replaceAll('\n', '\r\n');
}
