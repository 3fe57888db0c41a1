export * from './common/data.ts';
export * from './common/id-from.ts';
export * from './common/mistake.ts';
export * from './common/product-path.ts';
export * from './common/reference-game.ts';
export * from './common/schema-parts.ts';
export * from './common/text-file.ts';
export * from './table.ts';
