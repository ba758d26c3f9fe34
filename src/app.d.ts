declare namespace App {
  interface PageState {
    /** Which line of work a history entry belongs to. */
    lineage?: number;
  }
}
