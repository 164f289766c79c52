import { expect, test } from 'vitest';
import { readDesign } from '../../src/boards/read.js';
import { FORMATS, writeDesign } from '../../src/boards/write.js';
import { DICE } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';
import { getNumbers } from '../../src/engine/square.js';

const read = (text) => readDesign(text, { rules: PRESETS.classic, die: DICE.standard });
const squaresOf = (text) => {
  const { design, problems } = read(text);
  return problems ?? design.board.squares.map((square) => `${square.kind} ${getNumbers(square).join(' ')}`).sort();
};

test.each([
  'stop 41\nstop 60',
  'Stops: 41, 60',
  'Stops\n- 41\n- 60',
  '🛑 41\nStop at 60',
  '{"stops": [41, 60]}',
  '{"squares": [{"kind": "stop", "at": 41}, {"at": 60, "stop": true}, {"at": 7, "stop": false}]}',
  'tasks:\n  41: {title: Boss, stop: yes}\n  60: {stop: yes}\n  7: {title: Fish, stop: no}',
  'kind,square\nstop,41\nStop,60',
  'square,stop\n41,yes\n42,no\n43,\n60,Y',
  'Tile;Task;Stop?\n40;Fish;FALSE\n41;Boss;TRUE\n60;;x',
  'size,70\nsquare,stop,task\n41,1,Boss\n42,0,Fish\n60,1,Dragon',
  'kind,square,stop\nstop,41,yes\n,60,yes',
])('%j has stops on 41 and 60', (text) => expect(squaresOf(text)).toEqual(['stop 41', 'stop 60']));

test.each([
  'task 3 Stop\nladder 4 14\nsnake 17 1',
  'kind,from,to,task\nladder,4,14,Stop\nsnake,17,1,stop',
  'start,stop\n4,14\n17,1',
  '# start,stop\n4,14\n17,1',
  '# from, stop at\n4,14\n17,1',
  '# Stop\n4 14\n17 1',
  '# stops\n4->14\n# 🛑\n17->1',
  'Stop\n4 14\n17 1',
  'Stop\nfrom,to\n4,14\n17,1',
  'name: Stop\n4 14\n17 1',
  'from,to,stop\n4,14,9:30\n17,1,1',
  'from,to,bus stop\n4,14,yes\n17,1,no',
])('%j has no stop', (text) => expect(squaresOf(text)).toEqual(['ladder 4 14', 'snake 17 1']));

test('a stop column of which half is neither yes nor no is left out', () => {
  expect(read('size,50\nsquare,task,stop\n4,Fish,yes\n5,Hunt,maybe').columns[2].use).toBe('ignore');
});

test('a stop on the foot of a ladder is refused', () => {
  expect(read('from,to,stop\n4,14,yes').problems).toMatchObject([{ line: 2, fault: { cause: 'shared-start' } }]);
});

test.each(Object.keys(FORMATS))('a stop and a task called Stop read back from %s', (format) => {
  const { design } = read('name: Stop\nsize: 50\nstop 41\ntask 41 Stop\ntask 2 Stop\nnote 3 stop');
  expect(read(writeDesign(design, format))).toMatchObject({ design, remarks: [] });
});
