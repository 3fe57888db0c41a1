export * from './common-judges.ts';
export * from './draws.ts';
export * from './excerpt.ts';
export * from './launch-judges.ts';
export * from './ruling.ts';
export * from './wording-judge.ts';
