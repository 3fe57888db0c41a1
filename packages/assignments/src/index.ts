export * from './assignment.ts';
export * from './built-ins.ts';
export { editorSchema } from './file/json-schema.ts';
export * from './format.ts';
export * from './java-settings.ts';
export * from './load.ts';
export * from './product-path.ts';
export * from './reference-game.ts';
export * from './rubric.ts';
