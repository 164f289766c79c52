import { controlsOf } from '../../support/events.js';

export async function leaveDaily({ room, run, press, leave }) {
  const { ana, ben, cy, mo, channel } = room('daily');
  await run(mo, 'snl-mod settings', { daily: channel.id });
  let { message } = await run(ana, 'snl daily');
  while (controlsOf(message)['daily-pick']) ({ message } = await press(ana, 'daily-pick'));
  await run(ben, 'snl daily');
  await press(ben, 'daily-pick');
  leave(ana, 'daily-share');
  leave(ana, 'daily-table');
  leave(ben, 'daily-pick');
  leave(cy, 'daily');
}
