import type { Assignment } from '@gamemark/games';
import type { BundleFile } from './zip.ts';

interface BundleKind {
  /** What to do with the zip. */
  advice: string;
  files(assignment: Assignment): Promise<BundleFile[]>;
}

export const BUNDLE_KINDS = {
  student: {
    advice: 'Put it on your course page. It holds no hidden dialogue and no solution.',
    files: async (assignment) => (await import('./student-bundle.ts')).studentFiles(assignment),
  },
  gradescope: {
    advice:
      'Upload it under "Configure Autograder". Gradescope itself takes care of manual items and lateness.',
    files: async (assignment) => (await import('./gradescope-bundle.ts')).gradescopeFiles(assignment),
  },
} satisfies Record<string, BundleKind>;

export type BundleKindName = keyof typeof BUNDLE_KINDS;
