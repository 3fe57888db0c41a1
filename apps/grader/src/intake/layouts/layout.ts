import type { Item } from '../files/items.ts';

export type LayoutId = 'canvas' | 'moodle' | 'blackboard' | 'brightspace';

/** What the name of one item of a download says. */
export interface Part {
  item: Item;
  id: string;
  name?: string;
  /** The student's own name for the file. Missing for a folder, and for a receipt. */
  fileName?: string;
  /** In milliseconds, as if the LMS's clock showed UTC. Parts with one time make one attempt. */
  time?: number;
  /** The time as the name spells it, where we could not read it. */
  unreadTime?: string;
  /** Grows with each upload, in an LMS that gives no time. */
  uploadNumber?: number;
  isLate?: boolean;
  /** Why this part is not graded. */
  unused?: string;
  /** The name under which the LMS takes feedback back. */
  feedbackPath?: string;
}

/** How one learning management system names what it downloads. */
export interface Layout {
  id: LayoutId;
  title: string;
  /** The parts among the items; others are passed over. */
  partsOf(items: readonly Item[]): Part[] | Promise<Part[]>;
}
