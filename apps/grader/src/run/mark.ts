import type { Assignment } from '@gamemark/assignments';
import { applyDecisions } from '../adjust/apply-decisions.ts';
import { type Decisions, decide, type Ties } from '../adjust/decisions.ts';
import { latenessOf } from '../adjust/due-date.ts';
import type { Findings } from '../job/job.ts';
import { LANGUAGE_NAMES, languagesOf } from '../report/rubric-text.ts';
import type { Result } from '../score/result.ts';
import { scoreFindings } from '../score/score.ts';
import type { OutFolder } from '../store/out-folder.ts';
import { loadState, type StudentRecord, saveState } from '../store/records.ts';
import type { Course } from './course.ts';

export interface Marked {
  record: StudentRecord;
  decisions: Decisions;
  result: Result;
}

const TIES = 'ties.json';

/** Applies points and the instructor's decisions to saved findings. */
export function markClass(
  records: readonly StudentRecord[],
  course: Course,
  anyLanguage: boolean,
  out: OutFolder,
): Marked[] {
  const { assignment, adjustments, matches, deadline } = course;
  const ties = loadState<Ties>(out, TIES) ?? {};
  const marked = records.map((record): Marked => {
    const { identity, findings } = record;
    const { handIn, problems, notes } = record.intake;
    const [row, ...team] = matches.get(identity.id) ?? [];
    const own = team.length === 0 && !row?.group ? row : undefined;
    const holds = [
      ...problems,
      ...(anyLanguage ? [] : languageHolds(findings, assignment)),
      ...findings.holds,
    ];
    const scored = scoreFindings(
      identity.id,
      { ...findings, holds, notes: [...findings.notes, ...notes] },
      assignment,
    );
    const decided = decide(adjustments.byStudent.get(identity.id) ?? [], handIn, ties);
    const decisions = { ...decided, isExcused: decided.isExcused || own?.isExcused === true };
    const named = { ...scored, name: own?.name || identity.name, handIn };
    return {
      record,
      decisions,
      result: applyDecisions(named, decisions, assignment, row?.daysLate ?? latenessOf(identity, deadline)),
    };
  });
  saveState(out, TIES, ties);
  return marked;
}

function languageHolds({ language }: Findings, assignment: Assignment): string[] {
  if (!language || assignment.languages.includes(language)) return [];
  return [
    `The program is in ${LANGUAGE_NAMES[language]}, not ${languagesOf(assignment)}. To accept it, add ${language} to "languages:" in the assignment file, or pass --any-language.`,
  ];
}
