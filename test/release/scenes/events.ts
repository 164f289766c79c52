import { HOUR } from '../../../src/app/time.js';
import { controlsOf, PICTURE } from '../../support/events.js';

export async function openMarathon({ room, run, press }, name, choices) {
  const people = room(name);
  await run(people.mo, 'snl-mod event marathon', { cooldown: '1h', ...choices });
  await press(people.mo, 'event-create');
  return people;
}

/** A race in its lobby, with a review channel of its own. `more` is typed into the form of further rules. */
export async function openRace({ room, run, press, fill }, name, choices, more) {
  const people = room(name);
  const { mo: reviewer, channel: review } = room(`${name}-review`);
  await run(people.mo, 'snl-mod event race', { board: 'Quest', review: review.id, ...choices });
  if (more) await fill(people.mo, 'event-more', more);
  await press(people.mo, 'event-create');
  return { ...people, reviewer };
}

export async function startRace(stage, name, choices, more) {
  const race = await openRace(stage, name, choices, more);
  const racers = [race.ana, race.ben, race.cy, race.di].slice(0, choices.teams?.split(',').length ?? 2);
  for (const racer of racers) await stage.press(racer, 'join');
  await stage.press(race.mo, 'start');
  return race;
}

/** Approves the newest proof, and agrees if that ends the race. */
async function approve({ click, press, pass }, reviewer, control = 'approve') {
  const { message } = await click(reviewer, control);
  const last = ['approve-last', 'credit-last'].find((name) => controlsOf(message)[name]);
  await (last ? press(reviewer, last) : pass(0));
}

async function finishRace(stage, race, review) {
  while ((await stage.state(race)).phase !== 'over') {
    await stage.run(race.ana, 'snl roll');
    // A roll that moves nothing gives no task.
    if (await stage.tries(race.ana, 'snl submit', { note: 'Done' })) await review();
  }
}

export async function finishEvents(stage) {
  const { run } = stage;
  const marathon = await openMarathon(stage, 'marathon-won', { board: 'Plain 10' });
  await stage.press(marathon.mo, 'start');
  await run(marathon.ben, 'snl roll');
  while ((await stage.state(marathon)).phase !== 'over') {
    await run(marathon.ana, 'snl roll');
    await stage.pass(HOUR);
  }
  stage.leave(marathon.ana, 'standings');

  const race = await startRace(stage, 'race-won', { teams: 'Red, Blue' });
  await finishRace(stage, race, () => approve(stage, race.reviewer));
  stage.leave(race.ana, 'verify');
}

export async function finishCountedRace(stage) {
  const { run, press } = stage;
  const race = await startRace(stage, 'solo-won', { board: 'Counted', rerolls: 1 }, { skips: '1' });
  await run(race.ben, 'snl roll');
  await run(race.ben, 'snl task');
  await press(race.ben, 'skip');
  await run(race.mo, 'snl-mod event grant', { member: race.ben.user.id, skips: 1, reason: 'A gift' });
  await finishRace(stage, race, async () => {
    await press(race.reviewer, 'approve');
    await run(race.ana, 'snl submit', { note: 'The rest' });
    await approve(stage, race.reviewer, 'complete');
  });
}

export async function leaveMarathon(stage) {
  const { run, press, leave } = stage;
  const { ana, ben, cy, mo, guests } = await openMarathon(stage, 'marathon', { ends: '30d' });
  for (const guest of guests) await press(guest, 'join');
  await press(mo, 'start');
  await run(ana, 'snl roll');
  await press(ana, 'remind 1');
  await stage.pass(HOUR);
  await run(ben, 'snl roll');
  await press(ben, 'remind 1');
  await run(cy, 'snl standings');
  leave(cy, 'standings-page');
  leave(ana, 'remind 0');
  leave(ana, 'remind 1');
  leave(cy, 'event-roll');
  leave(cy, 'board');

  const lobby = await openMarathon(stage, 'marathon-lobby', { starts: '20d' });
  leave(lobby.ana, 'join');
  leave(lobby.mo, 'start');
}

export async function leaveRace(stage) {
  const { run, press, leave, leaveForm } = stage;
  const { ana, ben, cy, di, mo, reviewer } = await startRace(stage, 'race', {
    teams: 'Red, Blue, Green, Yellow',
    rerolls: 1,
    hidden: true,
  });
  const den = stage.room('race-red');
  await run(mo, 'snl-mod event team', { team: 'Red', channel: den.channel.id });
  for (const racer of [ana, ben, cy]) await run(racer, 'snl roll');
  await run(mo, 'snl-mod event move', { team: 'Red', square: 7, reason: 'A slip' });
  await run(ana, 'snl submit', { link: 'https://example.test/first' });
  await stage.fill(reviewer, 'reject', { reason: 'Blurry' });

  await run(ben, 'snl submit', { note: 'Done' });
  leaveForm(reviewer, await press(reviewer, 'reject'), { reason: 'Not that one' });
  await run(den.ana, 'snl submit', { picture: PICTURE, note: 'Sharper' });
  await run(mo, 'snl-mod event queue');
  await run(cy, 'snl task');
  leave(den.ana, 'task');
  leave(reviewer, 'reject');
  leave(reviewer, 'approve');
  leave(mo, 'queue-pick');
  leave(cy, 'reroll');
  leave(di, 'event-roll');
  leaveForm(mo, await run(mo, 'snl-mod event task', { square: 9 }), { title: 'A new deed' });
}

export async function leaveCountedRace(stage) {
  const { run, press, leave, leaveForm, asked } = stage;
  const more = { skips: '1', approveAfter: '5d' };
  const { ana, ben, cy, mo, reviewer } = await startRace(
    stage,
    'counted',
    { board: 'Counted', teams: 'Red, Blue, Green' },
    more,
  );
  for (const racer of [ana, ben, cy]) await run(racer, 'snl roll');
  await run(ana, 'snl submit', { note: 'One' });
  await press(reviewer, 'approve');
  await run(ana, 'snl submit', { note: 'Two more' });
  leaveForm(reviewer, await press(reviewer, 'credit'), { credit: '2' });
  await run(ben, 'snl submit', { note: 'All three' });
  leave(reviewer, 'credit');
  leave(reviewer, 'complete');
  await run(cy, 'snl task');
  leave(cy, 'skip');
  leave(cy, 'tasks');
  await asked(mo.command('snl-mod event team', { team: 'Pink' }));
  leave(mo, 'team-confirm');
  await asked(ben.command('snl leave'));
  leave(ben, 'event-leave');
  leave(ben, 'cancel');
}

export async function leaveSoloRace(stage) {
  const { run, leave, asked } = stage;
  const { ana, mo, reviewer } = await startRace(stage, 'solo', {});
  await run(mo, 'snl-mod event move', { member: ana.user.id, square: 11, reason: 'A gift' });
  await run(ana, 'snl submit', { note: 'Done' });
  await approve(stage, reviewer);
  await run(ana, 'snl roll');
  await run(ana, 'snl submit', { picture: PICTURE });
  await asked(stage.click(reviewer, 'approve'));
  leave(reviewer, 'approve-last');
}

export async function leavePlans({ room, run, press, leave, leaveForm, release }) {
  const { mo } = room('marathon-plan');
  await run(mo, 'snl-mod event marathon', { cooldown: '1h', title: 'Spring run', ends: '7d', zone: 'Europe/Oslo' });
  leave(mo, 'event-edit');
  leave(mo, 'event-rules', 'quick');
  leave(mo, 'event-board');
  leaveForm(mo, await press(mo, 'event-edit'), { title: 'Summer run' });
  leave(mo, 'event-create');

  const planner = room('race-plan').mo;
  const review = room('race-plan-review').channel.id;
  await run(planner, 'snl-mod event race', { board: 'Quest', teams: 'Red, Blue', review, rerolls: 2 });
  leave(planner, 'event-rules', 'quick');
  leaveForm(planner, await press(planner, 'event-edit'), { title: 'Clan race' });
  if (release >= 2) for (const control of ['event-more', 'event-switch']) leave(planner, control);
  leave(planner, 'event-create');
}
