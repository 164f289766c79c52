import { describe, expect, test } from 'vitest';
import { HOUR, SECOND } from '../../src/app/time.js';
import { verifyRecord } from '../../src/records/verify.js';
import { startRig } from '../support/discord.js';
import { controlsOf, PICTURE } from '../support/events.js';
import { rollsOn } from '../support/playing.js';
import { ENGINES, fixture, releasesWith } from './released.js';
import { PUBLIC_URL } from './scenes/stage.js';
import { nameOf, playToEnd, presser, restoreChat } from './upgraded.js';

/** A second use of these is meant to change the game again. */
const REPEATABLE = ['bot', 'bot-strong', 'preset'];

/** One game of each kind, by its channel. The marathon is last, since other clocks run out in its hours. */
const PLAYED_OUT = [
  'paused',
  'computer',
  'picking',
  'fork',
  'items',
  'race',
  'counted',
  'solo',
  'clan',
  'reading',
  'marathon',
];

const chatOf = (release) => JSON.parse(fixture(release, 'chat.json'));

describe.each(releasesWith('chat.json'))('after an upgrade from release %s', (release) => {
  test.each(ENGINES)('on %s, what was owed arrives, every control works, and the games end', async (_, prepare) => {
    const chat = chatOf(release);
    const rig = await startRig({ start: chat.now + SECOND, settings: { PUBLIC_URL } });
    restoreChat(rig.sim, chat);
    const channels = chat.channels.map(({ id }) => rig.sim.world.channels.get(id));
    const named = (wanted) => channels.find(({ name }) => name === wanted);
    const use = presser(
      rig,
      channels.flatMap(({ messages }) => messages),
    );
    rig.env.DATABASE_URL = await prepare(release);
    await rig.restart(HOUR);

    const news = (name) => named(name).messages.filter(({ id }) => !chat.messages.some((old) => old.id === id));
    const controlsIn = (name) => news(name).flatMap((message) => Object.keys(controlsOf(message)));
    expect(controlsIn('owed-result')).toContain('rematch');
    expect(news('owed-ping').flatMap(({ pinged }) => pinged)).toHaveLength(1);
    expect(controlsIn('owed-race')).toContain('event-roll');
    const [picture] = news('owed-race-review').flatMap(({ attachments }) => attachments);
    expect(Buffer.from(rig.sim.cdn.read(picture.id).data)).toEqual(PICTURE.data);

    const rollsOnClock = async () => (await rig.game(named('owed-timeout'))).state.rolls;
    const before = await rollsOnClock();
    expect(named('owed-timeout').messages.map(rollsOn)).toContain(before);
    await rig.pass(30 * SECOND);
    expect(await rollsOnClock()).toBeGreaterThan(before);

    const [first, second] = [[], []];
    // A form that was left open across the upgrade may be gone. The buttons on posted messages must all work.
    for (const press of chat.presses.filter(({ id }) => nameOf(id) !== 'task-text')) {
      first.push(await use(press));
      second.push(await use(press));
    }
    expect(first.filter(({ refused }) => refused).map(({ id, refused }) => `${id} ${refused}`)).toEqual([]);
    expect(second.filter(({ id, acted }) => acted && !REPEATABLE.includes(nameOf(id))).map(({ id }) => id)).toEqual([]);

    for (const channel of PLAYED_OUT.flatMap((name) => named(name) ?? [])) {
      await playToEnd(rig, channel, chat.users);
      const { state, setup } = await rig.game(channel);
      expect(state.ending, channel.name).toBe(setup.mode.byPoints ? 'time' : 'won');
    }
    for (const channel of channels) {
      if (await rig.game(channel))
        expect(verifyRecord(await rig.record(channel)), channel.name).toMatchObject({ ok: true });
    }
    expect(rig.logs.filter(({ level }) => level === 'warn')).toEqual([]);
  });
});
