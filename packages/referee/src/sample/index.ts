export * from './compare-sample.ts';
export * from './pairs.ts';
export * from './sample-reader.ts';
export * from './wording.ts';
