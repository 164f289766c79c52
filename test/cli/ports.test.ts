import { expect, test } from 'vitest';
import { listenOn } from '../../src/cli/ports.js';

test("an address that is not this machine's is named as the fault, and not the port", async () => {
  await expect(listenOn({ fetch() {} }, 0, '203.0.113.1', 'WEB_PORT')).rejects.toThrow(
    "Cannot listen on 203.0.113.1 (EADDRNOTAVAIL). Give one of this machine's addresses.",
  );
});
