import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/unit/**/*.test.ts'],
    setupFiles: ['tests/unit/setup.ts'],
    // Only a guard against hangs: speed is measured in bench/.
    testTimeout: 120_000,
  },
});
