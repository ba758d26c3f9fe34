import { vi } from 'vitest';

/** Waits for `read` to return something truthy, and returns it. The long timeout only guards against a hang. */
export const until = (read) => vi.waitUntil(read, { timeout: 60_000, interval: 5 });
