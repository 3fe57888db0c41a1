export * from './endings.ts';
export * from './english.ts';
export * from './line-reader.ts';
export * from './step.ts';
export * from './text.ts';
