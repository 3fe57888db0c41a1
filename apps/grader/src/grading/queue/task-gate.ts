/** Runs tasks side by side, in order of arrival, except that one may ask to run with no other. */
export class TaskGate {
  private readonly unfinished = new Set<Promise<unknown>>();
  private lastAlone: Promise<unknown> = Promise.resolve();

  take<Value>(isAlone: boolean, task: () => Promise<Value>): Promise<Value> {
    const result = (isAlone ? Promise.all(this.unfinished) : this.lastAlone).then(task);
    const ended: Promise<unknown> = Promise.allSettled([result]).then(() => this.unfinished.delete(ended));
    this.unfinished.add(ended);
    if (isAlone) this.lastAlone = ended;
    return result;
  }
}
