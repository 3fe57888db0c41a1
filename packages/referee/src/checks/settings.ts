import type { JavaModifier } from '@gamemark/runner/class-files';
import type { LanguageId, Limits } from '@gamemark/runner/program';

/** What counts in a stated line: only its words; also letter case and punctuation; also white space. */
export type Strictness = 'words' | 'text' | 'exact';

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

/** What one of a Java submission's classes must have. The assignment file's schema describes each part. */
export interface JavaRequirement {
  title: string;
  class: string | string[];
  modifiers: JavaModifier[];
  inherits: string[];
  samePackageAs?: string;
  members: string[];
  uses: string[];
  behaviour?: string;
}

/** What every assignment has, whatever its game. */
export interface Settings {
  name: string;
  title: string;
  languages: readonly LanguageId[];
  strictness: Strictness;
  /** What does not count in a line, whatever the strictness. */
  ignore?: readonly 'case'[];
  /** Of students' files that are not UTF-8, as a label of the WHATWG Encoding Standard. */
  encoding?: string;
  limits: Limits;
  java: { release: number | null } & Record<'requirements' | 'advice', Record<string, JavaRequirement>>;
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
