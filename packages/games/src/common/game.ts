// What a game's folder must give. `table.ts` lists the games.

import type { PlaySpec, Random } from '@gamemark/engine';
import type { Check, ClassEvidence, Settings } from '@gamemark/referee';
import type { ClassTests } from '@gamemark/referee/java';
import type { Ruling } from '@gamemark/referee/judges';
import type { SampleComparison } from '@gamemark/referee/sample';
import type { BuildRequest } from '@gamemark/runner';
import type { SubmissionFile } from '@gamemark/runner/files';
import type { Program } from '@gamemark/runner/program';
import type { GameSettings } from './game-settings.ts';
import type { ReferenceGame } from './reference-game.ts';

/** Helps to choose among a student's programs, and to tell when one waits for input. */
export interface ProgramHints extends Pick<BuildRequest, 'prompts' | 'entryHints' | 'samples' | 'clockYear'> {
  /** Whether a program that reads no input could be the right one. */
  mayReadNothing?: boolean;
}

export interface RefereeInputs {
  random: Random;
  files: readonly SubmissionFile[];
  /** The Java classes are inspected while the program is played. */
  classes?: Promise<ClassEvidence>;
}

/** The larger parts are loaded when they are needed, so that no command pays for a game that it does not use. */
export interface Game<Kind extends Settings> {
  /** Its checks of logic and wording, in the order in which a student should fix them. */
  checks(assignment: Kind): Check[];
  programHints(assignment: Kind): ProgramHints;
  /** Missing where the assignment has no rules from which a program could be made. */
  reference?: ReferenceGame<Kind>;
  /** What `loadClassTests` can test by calling a class. */
  javaBehaviours?: readonly string[];
  /** For a game whose checks are recorded dialogues, the key of their list. A file that has it is of this game. */
  markedList?: string;
  /** For a game with hidden checks: the assignment without them, or with them in plain sight. */
  withHidden?(assignment: Kind, treatment: 'removed' | 'shown'): Kind;
  loadSettings(): Promise<GameSettings<Kind>>;
  loadReferee(): Promise<{
    referee(program: Program, assignment: Kind, inputs: RefereeInputs): Promise<Ruling>;
  }>;
  loadSample(): Promise<SampleComparison<Kind>>;
  loadClassTests?(): Promise<ClassTests<Kind>>;
}

/** What a game of chance prints when it waits: these lines, and its questions. */
export function promptsOf({ lines, questions }: PlaySpec, ids: readonly string[]): string[] {
  const stated = Object.entries(lines).flatMap(([id, line]) => (line && ids.includes(id) ? line.text : []));
  return [...stated, ...questions.map(({ ask }) => ask)];
}
