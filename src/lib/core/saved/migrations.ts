import type { SavedWork } from './file.ts';
import type { Entry } from './entry.ts';

/** A page's state in today's format. */
export interface UpgradedWork extends SavedWork {
  /** Set if what the state showed has since moved to another page. */
  readonly showAt?: string;
  /** Work that the state held, and that now belongs on the shelf. */
  readonly entries?: readonly Entry[];
}

/** Rewrites what an earlier format holds, before it is validated. `src/lib/migrations` supplies this. */
export interface Migrations {
  page(work: SavedWork, version: number): UpgradedWork;
  /** An entry of the shelf, as a shelf file holds it. One entry may become several. */
  entry(entry: unknown, version: number): unknown[];
}
