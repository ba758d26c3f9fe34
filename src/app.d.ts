declare namespace App {
  interface PageState {
    /** Which line of work a history entry belongs to. */
    lineage?: number;
  }
}

/** False inside the offline copy itself. */
declare const __HAS_OFFLINE_COPY__: boolean;
