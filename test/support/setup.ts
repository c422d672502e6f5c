import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { beforeEach } from 'vitest';
import { write } from '../../src/storage/database.ts';
import { skipped } from '../../src/storage/health.ts';

fc.configureGlobal({ seed: 2026 });

beforeEach(async () => {
  skipped.value = new Set();
  await write(async (writer) => {
    for (const [key] of await writer.entries('')) writer.delete(key);
  });
});
