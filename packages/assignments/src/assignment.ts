import type { HangmanSpec, MastermindSpec } from '@gamemark/engine';
import type { JavaSettings } from './java-settings.ts';

export const LANGUAGES = ['java', 'python', 'c', 'cpp', 'javascript'] as const;
export type LanguageId = (typeof LANGUAGES)[number];

/** What counts in a stated line: only its words; also letter case and punctuation; also white space. */
export type Strictness = 'words' | 'text' | 'exact';

export interface Limits {
  /** For each launch of the program. */
  cpuSeconds: number;
  /** For one reply. A backstop for programs that sleep, as CPU time catches those that spin. */
  wallSeconds: number;
  memoryMegabytes: number;
  processes: number;
  /** For one reply. */
  outputKilobytes: number;
  diskMegabytes: number;
}

/** A hand-in item: some file must match one of the globs, and be of the kind that its name says. */
export interface RequiredFile {
  title: string;
  patterns: readonly string[];
}

export interface LatePenalty {
  /** Percent of the maximum score, taken once or for each day. */
  percent: number;
  per: 'submission' | 'day';
  maxPercent: number;
}

export interface SampleDialogue {
  name: string;
  /** The file's text, with typed input marked. */
  text: string;
  /** The secret that the sample was played with. */
  secret: string | null;
}

export interface MarkedDialogue {
  id: string;
  title: string;
  text: string;
  /** With `any`, the program need not end where the dialogue does. */
  exitCode: number | 'any';
  hidden: boolean;
}

export interface DialoguesSpec {
  game: 'dialogues';
  dialogues: readonly MarkedDialogue[];
}

interface Settings {
  name: string;
  title: string;
  languages: readonly LanguageId[];
  strictness: Strictness;
  /** What does not count in a line, whatever the strictness. */
  ignore?: readonly 'case'[];
  /** Of students' files that are not UTF-8, as a label of the WHATWG Encoding Standard. */
  encoding?: string;
  limits: Limits;
  java: JavaSettings;
  /** By check id. */
  files: Record<string, RequiredFile>;
  samples: readonly SampleDialogue[];
  /** By check id, but for `wording`, which the stated lines share. */
  points: Record<string, number>;
  /** The ids of checks that are left out. */
  remove?: readonly string[];
  /** Items that a person marks, by id. */
  manual: Record<string, { title: string; points: number }>;
  late: LatePenalty | null;
}

/** A checked assignment with everything that it extends or names read in: plain data, fit for JSON. */
export type Assignment = Settings & (MastermindSpec | HangmanSpec | DialoguesSpec);
export type MastermindAssignment = Settings & MastermindSpec;
export type HangmanAssignment = Settings & HangmanSpec;
export type DialoguesAssignment = Settings & DialoguesSpec;
