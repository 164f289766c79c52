import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { snl } from '../test/support/program.js';

/** Has an installed program draw names without the host's fonts. Any that it left out would give the same picture. */
export async function drawNames(options) {
  const names = ['🙂', 'さくら', 'محمد', 'प्रिया'];
  const env = { ...options.env, DISABLE_SYSTEM_FONTS_LOAD: '1' };
  const pictures = new Set();
  for (const name of names) {
    writeFileSync(join(options.cwd, 'named.json'), JSON.stringify({ name, size: 20, ladders: [[2, 9]] }));
    const { code, stderr } = await snl(['draw', 'named.json', '--out', 'named.png'], { ...options, env });
    assert.equal(code, 0, stderr);
    pictures.add(readFileSync(join(options.cwd, 'named.png'), 'base64'));
  }
  assert.equal(pictures.size, names.length, 'A name was not drawn');
}
