// Plays the host's part in `snl doctor --live`.

const FILE = { name: 'holiday.txt', data: Buffer.from('a small file') };

/** Answers each question as it is posted. `steps` replaces what the host does at a step, by its number. */
export function actAsHost({ sim, server, channel, mo }, steps = {}) {
  server.roles.push({ id: '123456789012345678', name: 'Referee' });
  const picks = { member: mo.user.id, role: server.roles[0].id, channel: channel.id, file: FILE };
  const fill = async (message, label, values) => {
    const { modal } = await mo.click(message, label);
    if (modal) await mo.submit(modal, values);
  };
  const usual = {
    1: (message) => mo.click(message, 'They look right'),
    2: (message, values) => fill(message, 'Open the first form', values),
    3: (message, values) => fill(message, 'Open the second form', { ...picks, ...values }),
  };
  sim.world.on('message', (message) => {
    const [, step] = message.content.match(/step (\d) of 3/) ?? [];
    if (step) (steps[step] ?? ((_, act) => act()))(message, (values) => usual[step](message, values));
  });
}
