export * from './comments.ts';
export * from './file-text.ts';
export * from './source-kinds.ts';
export * from './submission-file.ts';
