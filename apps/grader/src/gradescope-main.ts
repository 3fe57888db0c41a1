// What a Gradescope bundle's run_autograder runs, with the submission's folder and the file for the results.

import { writeFileSync } from 'node:fs';
import { loadAssignment } from '@gamemark/assignments';
import { productPath } from '@gamemark/games';
import { chooseLauncher, openRunner } from '@gamemark/runner';
import { plainText } from '@gamemark/terminal/safe-text';
import { runJob } from './grading/job/run-job.ts';
import { folderEntries } from './intake/files/folder.ts';
import { unpack } from './intake/files/unpack.ts';
import { scoreFindings } from './marking/score/score.ts';
import { gradescopeResults } from './publish/text/gradescope-results.ts';
import { safeJson } from './publish/text/json.ts';
import { withRemarks } from './store/findings.ts';

const [submission = '', resultsFile = ''] = process.argv.slice(2);
const assignment = await loadAssignment(productPath('assignment.yaml'));
const { files, problems, notes, leftOut } = await unpack(folderEntries(submission), true);
const runner = await openRunner(await chooseLauncher('own-user'));
const found = await runJob({ files, leftOut, isFinal: true, assignment, seed: 1 }, runner);
await runner.close();

const findings = withRemarks(found, () => ({ holds: problems, notes }));
if (findings.error) {
  // With no results, Gradescope reports that the autograder failed. Any results would be a score.
  process.stderr.write(`gamemark: ${plainText(findings.error)}\n`);
  process.exitCode = 3;
} else {
  writeFileSync(
    resultsFile,
    safeJson(gradescopeResults(scoreFindings('submission', findings, assignment), assignment)),
  );
}
