export * from './console-program.ts';
export * from './conversation.ts';
export * from './ending.ts';
export * from './language-ids.ts';
export * from './limits.ts';
