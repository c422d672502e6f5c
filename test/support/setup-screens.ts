import { cleanup } from '@testing-library/preact';
import { afterEach } from 'vitest';
import { toast } from '../../src/ui/toast.ts';

afterEach(() => {
  cleanup();
  sessionStorage.clear();
  toast.value = undefined;
});
