// The one lazy way in, so that BullMQ lands in one file of dist/, which bundles for students leave out.
export { inspectMachine } from './machine.ts';
export { openQueueRunner } from './queue-runner.ts';
export { serve } from './serve.ts';
export { queueSettings } from './settings.ts';
