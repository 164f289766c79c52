// The boards are small, so that playing every game to its end is quick.

const SHORT = 'size 20\nladder 3 8\nsnake 14 9\nfreeze 11 1';

export const tasksSheet = (title = 'Deed') =>
  `size,12\nsquare,task,text\n${Array.from({ length: 12 }, (_, index) => `${index + 1},${title} ${index + 1},Do it **well**`).join('\n')}`;

const COUNTED = `size,12\nsquare,task,count,stop\n${Array.from({ length: 12 }, (_, index) => `${index + 1},Deed ${index + 1},3,${index === 7 ? 'yes' : 'no'}`).join('\n')}`;

const EVERY_KIND = `size 40
ladder 3 23
snake 26 7
teleport 11 30
spring 6
freeze 17 2
note 20 Halfway!
task 2 Catch a fish
task-text 2 "Any fish.\\nAny size."
task-picture 2 https://example.test/fish.png`;

/** The lines of a board file that each release added. */
const LINES = [
  EVERY_KIND,
  'task-count 2 5\nstop 33\ntask 33 Bake a pie',
  `gift 12
path 34 35 37
path 36 39
art-grid 5 8 top-left straight
art-hide numbers
spot 1 0.05 0.95
task-points 2 10
task-reward 2 push 2 first
option 2 Go back 3
option-count 2 3
choose 2 2
pool "very hard" =Climb a hill
pool-points "very hard" 4
pool "very hard" Swim
draw 5 "very hard" 2`,
];

export const fileOf = (name, text) => ({ name, data: Buffer.from(text) });

export async function save({ run, press }, mo, name, text) {
  await run(mo, 'snl-mod board import', { file: fileOf(name, text) });
  await press(mo, 'draft-save');
}

export async function saveBoards(stage) {
  const { mo } = stage.room('boards');
  await save(stage, mo, 'Short.txt', SHORT);
  await save(stage, mo, 'Quest.csv', tasksSheet());
  if (stage.release >= 2) await save(stage, mo, 'Counted.csv', COUNTED);
  // Enough for a second page.
  for (let size = 10; size <= 64; size += 3) await save(stage, mo, `Plain ${size}.txt`, `size ${size}\nladder 2 7`);
  const language = stage.release >= 2 ? { language: 'en' } : {};
  await stage.run(mo, 'snl-mod settings', { board: 'Short', rules: 'plain', theme: 'dark', ...language });
  await stage.run(mo, 'snl-mod board list');
  stage.leave(mo, 'boards-page');
}

/** A board with every kind of line, as it is stored, and as a file in each format by the file's ending. */
export async function exportBoard(stage) {
  const { mo } = stage.room('export');
  await save(stage, mo, 'Fairground.txt', LINES.slice(0, stage.release).join('\n'));
  const { choices } = stage.sim.commands
    .find(({ name }) => name === 'snl-mod board export')
    .options.find(({ name }) => name === 'format');
  const files = {};
  for (const { value: format } of choices) {
    const [file] = (await stage.run(mo, 'snl-mod board export', { board: 'Fairground', format })).message.attachments;
    files[file.filename.split('.').at(-1)] = stage.sim.cdn.read(file.id).data;
  }
  const { board, tasks, pools } = await stage.savedBoard('Fairground');
  return { design: { board, tasks, pools }, files };
}

export async function leaveDrafts({ room, run, press, leave, leaveForm }) {
  const { mo } = room('draft');
  await run(mo, 'snl-mod board import', { file: fileOf('Draft.txt', SHORT) });
  leave(mo, 'draft-edit');
  leave(mo, 'draft-save');

  const editor = room('editing').mo;
  await run(editor, 'snl-mod board import', { file: fileOf('Faulty.txt', 'size 20\nladder 9 30') });
  leaveForm(editor, await press(editor, 'draft-edit'), { board: `name Mended\n${SHORT}` });
  leaveForm(editor, await run(editor, 'snl-mod board create'), { board: `name Typed\n${SHORT}` });
}

export async function leaveSheets({ room, run, leave }) {
  const { mo } = room('sheet');
  const rows = Array.from({ length: 30 }, (_, index) => `#${index + 1},Find map piece ${index + 1},${1 + (index % 3)}`);
  await run(mo, 'snl-mod board import', { file: fileOf('Own.csv', `Tile,Challenge,Amount\n${rows.join('\n')}`) });
  leave(mo, 'draft-column');
  leave(mo, 'draft-jumps');
}
