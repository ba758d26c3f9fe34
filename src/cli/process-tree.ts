/** A process and all that it starts. Only Linux says who they are; elsewhere they are known as a process group. */
import { readdirSync, readFileSync } from 'node:fs';
import { sum } from 'd3-array';

const TICKS_PER_SECOND = 100;

/** A process may end at any moment, and take its files with it. */
function unlessGone<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

const idsIn = (folder: string) =>
  unlessGone(() => readdirSync(folder))?.filter((name) => /^\d+$/.test(name)) ?? [];

export const runningProcesses = (): Set<string> => new Set(idsIn('/proc'));

/** The processes or threads in a folder of /proc, by the fields that proc(5) gives for `stat`. */
function listIn(folder: string, except?: ReadonlySet<string>) {
  const ids = idsIn(folder).filter((id) => !except?.has(id));
  return ids.flatMap((id) => {
    const stat = unlessGone(() => readFileSync(`${folder}/${id}/stat`, 'latin1'));
    if (!stat) return [];
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return {
      id: Number(id),
      // An id can be used again, but not with the same time of birth.
      identity: `${id} ${fields[19]}`,
      state: fields[0],
      parent: Number(fields[1]),
      session: Number(fields[3]),
      seconds: sum(fields.slice(11, 15), Number) / TICKS_PER_SECOND,
    };
  });
}

export class ProcessTree {
  readonly #root: number;
  readonly #older: ReadonlySet<string>;
  /** Those seen so far, since one may leave the session and outlive its parent. */
  readonly #known = new Set<string>();

  /** The root must lead a session of its own, as a detached child does. Processes older than it are never looked at. */
  constructor(root: number, older: ReadonlySet<string>) {
    this.#older = older;
    this.#root = root;
  }

  #members() {
    const all = listIn('/proc', this.#older);
    const members = new Set(
      all.filter((each) => each.session === this.#root || this.#known.has(each.identity)),
    );
    for (const { id, identity } of members) {
      this.#known.add(identity);
      for (const each of all) if (each.parent === id) members.add(each);
    }
    return [...members];
  }

  /** The processor time used so far, and whether some thread is running or is held up by the machine. */
  observe(): { seconds: number; isBusy: boolean } {
    const members = this.#members();
    return {
      seconds: sum(members, ({ seconds }) => seconds),
      isBusy: members.some(({ id }) => listIn(`/proc/${id}/task`).some(({ state }) => 'RDT'.includes(state))),
    };
  }

  kill(): void {
    const ids = this.#members().map(({ id }) => id);
    const group = process.platform === 'win32' ? this.#root : -this.#root;
    for (const id of [group, ...ids]) unlessGone(() => process.kill(id, 'SIGKILL'));
  }
}
