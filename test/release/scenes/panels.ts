import { fileOf, tasksSheet } from './boards.js';
import { openMarathon, openRace, startRace } from './events.js';

async function leaveLobbyPanel(stage) {
  const { run, press, fill, leave } = stage;
  const { ana, ben, mo } = await openRace(stage, 'race-lobby', { teams: 'Red, Blue' });
  await press(ana, 'join');
  await press(ana, 'teams');
  await run(mo, 'snl-mod event panel');
  await fill(mo, 'panel-ask square', { square: '5' });
  await run(mo, 'snl-mod event panel');
  await press(mo, 'place');
  await press(mo, 'place-team');
  await run(mo, 'snl-mod event panel');
  for (const control of ['teams', 'teams-pick']) leave(ana, control);
  for (const control of ['place', 'place-team', 'panel-task', 'panel-stop']) leave(mo, control);
  leave(mo, 'place-members', [ben.user.id]);
  leave(mo, 'panel-do start');
}

async function leaveRunningPanel(stage) {
  const { run, press, leave, leaveForm } = stage;
  const { ana, mo } = await startRace(stage, 'panel', { teams: 'Red, Blue' });
  await run(ana, 'snl roll');
  await run(mo, 'snl-mod event sheet', { file: fileOf('Quest.csv', tasksSheet('Feat')) });
  await run(mo, 'snl-mod event panel');
  await press(mo, 'panel-who move');
  leaveForm(mo, await press(mo, 'panel-pick'), { square: '9', reason: 'A gift' });
  await run(mo, 'snl-mod event panel');
  for (const control of [
    'sheet-import',
    'panel',
    'panel-ask',
    'panel-who',
    'panel-pick',
    'panel-call',
    'panel-queue',
    'panel-export',
  ])
    leave(mo, control);
  leaveForm(mo, await press(mo, 'panel-ask pause'), { reason: 'A break' });
}

export async function leavePanels(stage) {
  await leaveLobbyPanel(stage);
  await leaveRunningPanel(stage);
  const { ana, mo } = await openMarathon(stage, 'ending');
  await stage.press(mo, 'start');
  await stage.run(ana, 'snl roll');
  await stage.asked(mo.command('snl-mod event end', { reason: 'Time is up' }));
  stage.leave(mo, 'event-end');
}
