export * from './candidates.ts';
export * from './rules.ts';
