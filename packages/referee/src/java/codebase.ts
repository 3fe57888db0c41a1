import { type JavaClass, type Member, type Reference, takes } from '@gamemark/runner/class-files';

const READERS = /^java\.(util\.Scanner|io\.(Console|InputStream|BufferedReader))$/;
const CLOCKS = /^java\.(time\.|util\.(Date|\w*Calendar)\.|lang\.System\.(currentTimeMillis|nanoTime)$)/;

/** A submission's classes, and which of their code calls which. */
export class Codebase {
  /** Each with the fields and methods that it inherits from the student's other classes. */
  readonly classes: readonly JavaClass[];
  private readonly byName: Map<string, JavaClass>;
  private played: Member[] | undefined;

  constructor(declared: readonly JavaClass[]) {
    this.classes = declared.map((each) => withInherited(each, declared));
    this.byName = new Map(this.classes.map((each) => [each.name, each]));
  }

  has(className: string): boolean {
    return this.byName.has(className);
  }

  resolve(reference: Reference): Member | undefined {
    return this.byName
      .get(reference.owner)
      ?.members.find(
        ({ kind, name, outer, parameters }) =>
          kind !== 'field' &&
          name === reference.name &&
          takes(reference, ...(outer ? [outer] : []), ...parameters),
      );
  }

  /** `roots` and all of the student's code that they call, however indirectly. */
  reach(roots: readonly Member[]): Member[] {
    const reached = new Set(roots);
    for (const member of reached) {
      for (const call of member.calls) {
        const callee = this.resolve(call);
        if (callee) reached.add(callee);
      }
    }
    return [...reached];
  }

  callsFrom(roots: readonly Member[]): Reference[] {
    return this.reach(roots).flatMap(({ calls }) => calls);
  }

  callersOf(member: Member): Member[] {
    return [...new Set(this.classes.flatMap(({ members }) => members))].filter(
      (caller) => caller !== member && caller.calls.some((call) => this.resolve(call) === member),
    );
  }

  /** Whether running some `main` can lead to `member`, so that a fault in it can show in play. */
  isPlayed(member: Member): boolean {
    this.played ??= this.reach([...this.mains(), ...this.named('<clinit>')]);
    return this.played.includes(member);
  }

  mains(): Member[] {
    return this.named('main');
  }

  readsInput(member: Member): boolean {
    return (
      member.parameters.some((type) => READERS.test(type)) ||
      this.callsFrom([member]).some(({ owner }) => READERS.test(owner))
    );
  }

  /** If so, draws made within a millisecond of each other say nothing about those of real games. */
  readsClock(member: Member): boolean {
    return this.callsFrom([member]).some(({ owner, name }) => CLOCKS.test(`${owner}.${name}`));
  }

  private named(wanted: string): Member[] {
    return this.classes.flatMap(({ members }) => members.filter(({ name }) => name === wanted));
  }
}

function withInherited(own: JavaClass, declared: readonly JavaClass[]): JavaClass {
  const parents = declared
    .filter(({ name }) => own.supertypes.includes(name))
    .map((parent) => withInherited(parent, declared));
  const inherited = parents
    .flatMap(({ members }) => members)
    .filter(({ kind }) => kind !== 'constructor')
    .filter(
      (member) => !own.members.some((it) => it.name === member.name && takes(it, ...member.parameters)),
    );
  return {
    ...own,
    supertypes: [...own.supertypes, ...parents.flatMap(({ supertypes }) => supertypes)],
    members: [...own.members, ...inherited],
  };
}
