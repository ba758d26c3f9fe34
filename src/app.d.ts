declare namespace App {
  interface PageState {
    /** Which line of work a history entry belongs to. */
    lineage?: number;
  }
}

interface Window {
  /** Set in an offline copy: its own HTML, from which it makes further copies. */
  offlineHtml?: string;
}
