import type { Settings } from '@gamemark/referee';

export interface MarkedDialogue {
  id: string;
  title: string;
  text: string;
  /** With `any`, the program need not end where the dialogue does. */
  exitCode: number | 'any';
  hidden: boolean;
}

export interface DialoguesAssignment extends Settings {
  game: 'dialogues';
  dialogues: readonly MarkedDialogue[];
}
