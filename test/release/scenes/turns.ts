import { MINUTE } from '../../../src/app/time.js';

/** A game in a channel of its own. `next` is the member on turn, and `turn` plays for them. */
export async function beginGame(stage, name, choices = {}, { seats = ({ ana, ben }) => [ana, ben], computer } = {}) {
  const { run, press } = stage;
  const room = stage.room(name);
  const players = seats(room);
  const [host, ...others] = players;
  await run(host, 'snl new', { overshoot: 'win', ...choices });
  for (const other of others) await press(other, 'join');
  if (computer) await press(host, computer);
  await press(host, 'start');

  const next = async () => players[(await stage.state(room)).turn];
  async function turn() {
    const player = await next();
    await press(player, 'roll');
    if ((await stage.state(room)).thrown) await press(player, 'pick');
  }
  async function finish() {
    while ((await stage.state(room)).phase !== 'over') await turn();
  }
  return { ...room, next, turn, finish };
}

export async function finishGames(stage) {
  const { run, leave } = stage;
  // Enough games and players for a second page of each.
  for (let game = 0; game < 10; game++) {
    const seats = ({ guests }) => guests.slice(game, game + 2);
    await (await beginGame(stage, `past-${game}`, { board: 'Plain 10' }, { seats })).finish();
  }
  // A result that gets through only at the second try has its story behind a button.
  const late = await beginGame(stage, 'late-result', { board: 'Plain 19' });
  stage.takePosts(false);
  await late.finish();
  stage.takePosts(true);
  await stage.pass(MINUTE);
  leave(late.ana, 'story');

  const stopped = await beginGame(stage, 'stopped');
  await stopped.turn();
  await run(stopped.ana, 'snl stop');

  const { ana, guests, finish } = await beginGame(stage, 'finished', { board: 'Plain 64' });
  await finish();
  for (const command of ['snl log', 'snl history']) await run(ana, command);
  await run(ana, 'snl top', { period: 'all' });
  await run(guests[0], 'snl forget');
  for (const control of ['verify', 'replay', 'log', 'log-page', 'history-pick', 'history-page', 'top-page', 'rematch'])
    leave(ana, control);
  leave(guests[0], 'forget');
}

export async function finishTactics(stage) {
  await (await beginGame(stage, 'tactics-won', { throw: 'pick' }, { computer: 'bot-strong' })).finish();
  const crowd = { seats: ({ ana, ben, cy, di }) => [ana, ben, cy, di] };
  await (await beginGame(stage, 'bumping-won', { board: 'Plain 10', bump: 'start', sides: 4 }, crowd)).finish();
}

export async function leaveGames(stage) {
  const { run, leave, asked } = stage;
  const { ana, ben, cy } = stage.room('lobby');
  await run(ana, 'snl new');
  await run(ben, 'snl join');
  leave(cy, 'join');
  leave(ben, 'leave');
  leave(ana, 'bot');
  leave(ana, 'start');

  const plain = await beginGame(stage, 'turns', { style: 'picture' });
  const { message: first } = await run(plain.ana, 'snl board');
  await plain.turn();
  await asked(plain.ana.click(first, first.components[0].components[0].custom_id));
  await run(plain.ana, 'snl board');
  for (const control of ['odds', 'log']) leave(plain.cy, control);
  leave(await plain.next(), 'roll');
  leave(plain.ana, 'board');

  const slow = await beginGame(stage, 'clock', { clock: '1d' });
  await slow.turn();
  leave(await slow.next(), 'pings-off');
  leave(await slow.next(), 'roll');

  const paused = await beginGame(stage, 'paused', { clock: '2h' });
  await paused.turn();
  await run(paused.ana, 'snl pause');
  leave(paused.ben, 'picture');
  leave(paused.ana, 'resume');

  const alone = await beginGame(stage, 'computer', {}, { seats: (room) => [room.ana], computer: 'bot' });
  await alone.turn();
  leave(alone.ana, 'roll');
}

export async function leaveTactics(stage) {
  const { run, press, leave } = stage;
  const { ana } = stage.room('tactics-lobby');
  await run(ana, 'snl new', { throw: 'pick' });
  await press(ana, 'bot');
  await press(ana, 'token');
  for (const control of ['token', 'token-pick', 'bot-remove', 'bot-strong']) leave(ana, control);
  leave(ana, 'preset', 'quick');

  const game = await beginGame(stage, 'picking', { throw: 'pick', bump: 'start' }, { computer: 'bot-strong' });
  await game.turn();
  // A double needs no pick.
  while (!(await stage.state(game)).thrown) await press(await game.next(), 'roll');
  await press(game.cy, 'key');
  for (const control of ['key', 'as-text']) leave(game.cy, control);
  leave(await game.next(), 'pick');
}

export async function leaveAbsences(stage) {
  const { leave, asked } = stage;
  const overdue = await beginGame(stage, 'overdue');
  const waiting = (await overdue.next()) === overdue.ana ? overdue.ben : overdue.ana;
  const abandoned = await beginGame(stage, 'abandoned');
  for (const minutes of [1, 1, 15]) await stage.pass(minutes * MINUTE);
  leave(waiting, 'roll-for');
  leave(waiting, 'autoplay 1');
  await asked(abandoned.cy.command('snl new', { board: 'Short' }));
  leave(abandoned.cy, 'new-instead');
}
