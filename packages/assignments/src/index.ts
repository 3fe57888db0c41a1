export * from './assignment.ts';
export * from './java-settings.ts';
export * from './product-path.ts';
export * from './rubric.ts';
