export * from './code-set.ts';
export * from './notation.ts';
export * from './rules.ts';
