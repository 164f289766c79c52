/** Ten squares, each with a task whose title names it. */
export const TASKS = `size,10\nsquare,task,text\n${Array.from({ length: 10 }, (_, index) => `${index + 1},Secret deed ${index + 1},Do it **well**`).join('\n')}`;

export const PICTURE = { name: 'shot.png', data: Buffer.from('the bytes of a picture') };

/** The ids of a message's controls by their names, which no rewording changes. */
export const controlsOf = ({ components }) =>
  Object.fromEntries(components.flatMap((row) => row.components.map(({ custom_id: id }) => [id.split(':')[0], id])));

export const press = (visitor, message, control, choice) =>
  visitor.click(message, controlsOf(message)[control] ?? control, choice);

export async function saveBoard(mo, text, name = 'Quest') {
  const { message } = await mo.command('snl-mod board import', {
    file: { name: `${name}.csv`, data: Buffer.from(text) },
  });
  await mo.click(message, 'Save');
}

/** Previews and creates an event. Returns its lobby. */
export async function createEvent(mo, kind, choices) {
  const { message } = await mo.command(`snl-mod event ${kind}`, choices);
  return (await press(mo, message, 'event-create')).message;
}

/** A race that has started, with Ana on Red and Ben on Blue. */
export async function startRace(rig, choices = {}, board = TASKS) {
  const { sim, server, mo, ana, ben } = rig;
  const review = sim.addChannel({ server, name: 'review' });
  await saveBoard(mo, board);
  const lobby = await createEvent(mo, 'race', { board: 'Quest', teams: 'Red, Blue', review: review.id, ...choices });
  for (const member of [ana, ben]) await press(member, lobby, 'join');
  await press(mo, lobby, 'start');
  /** Sends proof, and returns its message in the review channel. */
  const submit = async (member, proof = { note: 'done' }) => {
    await member.command('snl submit', proof);
    await rig.bot.catchUp();
    return { ...review.messages.at(-1) };
  };
  return { review, submit, reviewer: sim.visit(mo.user, review) };
}

export const CLAN_TEAMS = ['Red', 'Blue', 'Green', 'Yellow', 'Purple', 'Orange'];

const DEEDS = ['Catch a swordfish', 'Mine rune ore', 'Bake a pie', 'Defeat the bog troll', 'Find a map piece'];

/** 100 tasks as an organiser heads them. Every third needs several, and every twentieth is a stop. */
export const CLAN_SHEET = `Tile,Challenge,Amount,Must stop\n${Array.from({ length: 100 }, (_, index) => {
  const square = index + 1;
  const stop = square % 20 === 0 && square < 100 ? 'yes' : 'no';
  return `#${square},${DEEDS[index % DEEDS.length]} in zone ${square},${square % 3 === 0 ? 2 + (square % 4) : 1},${stop}`;
}).join('\n')}`;
