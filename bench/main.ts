// npm run bench [-- PART...]. docs/performance.md gives the method. It reads /proc, so it needs Linux.
import { availableParallelism, cpus } from 'node:os';
import { analysis, pictures } from './boards.js';
import { editor } from './editor.js';
import { heavy } from './heavy.js';
import { items } from './items.js';
import { backlog, longRace } from './long-race.js';
import { neighbours } from './neighbours.js';
import { million, rolls, servers } from './rolls.js';
import { marathon, scale, soloRace } from './scale.js';
import { viewers } from './viewers.js';

const USUAL = {
  rolls,
  servers,
  scale,
  marathon,
  solo: soloRace,
  analysis,
  pictures,
  neighbours,
  heavy,
  race: longRace,
  backlog,
  items,
  editor,
  viewers,
};
const PARTS = { ...USUAL, million };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(USUAL);
if (!wanted.every((name) => name in PARTS)) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}`);

console.log(
  `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}\n\n| measure | result | target |\n|---|---|---|`,
);
for (const name of wanted) await PARTS[name]();
