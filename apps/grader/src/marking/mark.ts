import { relative } from 'node:path';
import { languagesOf } from '@gamemark/assignments';
import { groupBy } from '@gamemark/engine';
import type { Assignment } from '@gamemark/games';
import { LANGUAGE_NAMES } from '@gamemark/runner/program';
import type { FoundFolder } from '../store/earlier-results.ts';
import { type Findings, withRemarks } from '../store/findings.ts';
import type { Intake, StudentRecord } from '../store/records.ts';
import type { Result } from '../store/result.ts';
import { loadWithBackup, saveWithBackup } from '../store/state.ts';
import { applyDecisions } from './adjustments/apply-decisions.ts';
import { type Decisions, decide } from './adjustments/decisions.ts';
import { latenessOf } from './adjustments/due-date.ts';
import type { Adjustment } from './adjustments/read-adjustments.ts';
import { type Ties, tieToHandIns } from './adjustments/ties.ts';
import type { Course } from './course.ts';
import { scoreFindings } from './score/score.ts';

/** All that marking needs of a student. */
export interface Unmarked extends Pick<StudentRecord, 'identity' | 'findings' | 'correctedFrom'> {
  intake: Pick<Intake, 'handIn' | 'paths' | 'problems' | 'notes'>;
  /** In the gradebook, with no hand-in. */
  isMissing?: boolean;
}

export interface Marked {
  record: Unmarked;
  decisions: Decisions;
  result: Result;
}

interface Marking extends FoundFolder {
  course: Course;
  anyLanguage?: boolean;
}

const TIES = 'ties.json';

/** Applies points and the instructor's decisions to saved findings. */
export function markClass(records: readonly Unmarked[], marking: Marking): Marked[] {
  const { assignment, matches, deadline } = marking.course;
  const cells = groupBy(cellsWithCodes(records, marking), ({ id }) => id);
  return records.map((record): Marked => {
    const { identity, intake, correctedFrom, isMissing } = record;
    const { id } = identity;
    const [row, ...team] = matches.get(id) ?? [];
    const own = team.length === 0 && !row?.group ? row : undefined;
    const decided = decide(cells.get(id) ?? [], intake.handIn, correctedFrom);
    const decisions = { ...decided, isExcused: decided.isExcused || own?.isExcused === true };
    const findings = withRemarks(record.findings, (version) => ({
      holds: [...intake.problems, ...(marking.anyLanguage ? [] : languageHolds(version, assignment))],
      notes: intake.notes,
    }));
    const scored = scoreFindings(id, findings, assignment, { chosenFile: decisions.chosenFile });
    const named = { ...scored, name: own?.name || identity.name, handIn: intake.handIn, missing: isMissing };
    const lateness = row?.daysLate ?? latenessOf(identity, deadline);
    return { record, decisions, result: applyDecisions(named, decisions, assignment, lateness) };
  });
}

function cellsWithCodes(
  records: readonly Unmarked[],
  { course, out, earlier, damage }: Marking,
): Adjustment[] {
  const { data: saved, isFromBackup } = loadWithBackup<Ties>(out, TIES);
  const isLost = !saved && earlier.hasRun;
  if (isFromBackup) damage.push(`${TIES} was restored from its backup.`);
  if (isLost)
    damage.push(
      `${TIES} held the hand-in of each adjustment without a code. They now count for a student's first hand-in only.`,
    );
  const { files, placed } = course.adjustments;
  const { cells, ties } = tieToHandIns(placed, saved ?? {}, {
    handIns: new Map(
      records.map(({ identity: { id }, intake }) => [
        id,
        (isLost && earlier.firstHandInOf(id)) || intake.handIn,
      ]),
    ),
    fileNames: new Map(files.map(({ sheet }) => [sheet.file, relative(out.root, sheet.file)])),
  });
  saveWithBackup(out, TIES, ties);
  return cells;
}

function languageHolds({ language }: Findings, assignment: Assignment): string[] {
  if (!language || assignment.languages.includes(language)) return [];
  return [
    `The program is in ${LANGUAGE_NAMES[language]}, not ${languagesOf(assignment)}. To accept it, add ${language} to "languages:" in the assignment file, or pass --any-language.`,
  ];
}
