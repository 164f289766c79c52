import { describe, expect, test } from 'vitest';
import { readDesign } from '../../src/boards/read.js';
import { DICE } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';

const read = (text) => readDesign(text, { rules: PRESETS.classic, die: DICE.standard });
const commentsOf = ({ remarks }) => remarks.filter(({ cause }) => cause === 'comment-left-out').map(({ text }) => text);

const nameOf = ({ board }) => board.name;

describe.each([
  ['a name in text', (words) => `name: ${words}\nladder 4 14`, nameOf],
  ['a name above headings', (words) => `name: ${words}\nfrom,to\n4,14`, nameOf],
  ['a name in YAML', (words) => `name: ${words}\nladders: [[4, 14]]`, nameOf],
  ['a note in YAML', (words) => `notes:\n  3: ${words}\n  4: More`, ({ board }) => board.notes[3]],
  ['a title in YAML', (words) => `tasks:\n  - square: 3\n    title: ${words}`, ({ tasks }) => tasks[3].title],
  ['a text in YAML', (words) => `tasks:\n  3:\n    text: ${words}\n    title: Fish`, ({ tasks }) => tasks[3].text],
])('%s', (_, fileOf, wordsOf) => {
  test.each(['Week #2', 'Week # 2', '#1 fan', 'Team #red', 'C# basics'])('%j is kept whole', (words) => {
    const reading = read(fileOf(words));
    expect([wordsOf(reading.design), commentsOf(reading)]).toEqual([words, []]);
  });

  test.each([
    ['Jungle # my board', 'Jungle', '# my board'],
    ['Jungle  #my board', 'Jungle', '#my board'],
    ['Week #2 # the hard one', 'Week #2', '# the hard one'],
  ])('%j loses its comment, with a remark', (words, kept, comment) => {
    const reading = read(fileOf(words));
    expect([wordsOf(reading.design), commentsOf(reading)]).toEqual([kept, [comment]]);
  });

  test('is kept whole in quotes', () =>
    expect(wordsOf(read(fileOf('"Jungle # my board"')).design)).toBe('Jungle # my board'));
});

test('a title that names the board keeps its number', () =>
  expect(read('Week #2\nladder 4 14').design.board.name).toBe('Week #2'));

test.each([
  ['name: Jungle #made for the summer event by the moderators', '#made for the summer event by the moder…'],
  ['name: "Jungle" #2', '#2'],
  ['name: Jungle // mine', '// mine'],
])('%j is named without its comment', (line, comment) => {
  const reading = read(`${line}\nsize: 20`);
  expect([reading.design.board.name, commentsOf(reading)]).toEqual(['Jungle', [comment]]);
});

test.each(['name,A # b\nsquare,player note\n3,A # b', 'name: "A # b"\nnote 3 A # b'])('%j holds no comment', (text) =>
  expect(read(text).design.board).toMatchObject({ name: 'A # b', notes: { 3: 'A # b' } }),
);

test('a row that is passed over as a comment is remarked on', () =>
  expect(read('# mine\nsquare,task\n1,Fish\n// Later,Bake\n2,Read').remarks).toContainEqual(
    expect.objectContaining({ line: 4, text: '// Later Bake' }),
  ));

test('a comment after numbers needs no remark', () =>
  expect(read('size: 20 #small\nladder 4 14 #1').remarks).toEqual([]));
