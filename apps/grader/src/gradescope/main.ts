// What a Gradescope bundle's run_autograder runs, with the submission's folder and the file for the results.
import { writeFileSync } from 'node:fs';
import { loadAssignment, productPath } from '@gamemark/assignments';
import { openWorkshop } from '../build/workshop.ts';
import { folderEntries } from '../intake/folder.ts';
import { unpack } from '../intake/unpack.ts';
import { withRemarks } from '../job/job.ts';
import { runJob } from '../job/run-job.ts';
import { safeJson } from '../report/json.ts';
import { plainText } from '../report/plain-text.ts';
import { scoreFindings } from '../score/score.ts';
import { gradescopeResults } from './results.ts';

const [submission = '', resultsFile = ''] = process.argv.slice(2);
const assignment = await loadAssignment(productPath('assignment.yaml'));
const { files, problems, notes, leftOut } = await unpack(folderEntries(submission), true);
const workshop = await openWorkshop({ launcher: 'user' });
const found = await runJob({ files, leftOut, isFinal: true, assignment, seed: 1 }, workshop);
await workshop.close();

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
