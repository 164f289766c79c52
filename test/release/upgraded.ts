import { expect, vi } from 'vitest';
import { HOUR } from '../../src/app/time.js';
import { Responder } from '../../src/discord/delivery/responder.js';
import { controlsOf, press } from '../support/events.js';

// Today's bot in a server that an earlier one left, as `chat.json` describes it.

export const nameOf = (id) => id.split(':')[0];

/** Puts the server back into the simulator. */
export function restoreChat(sim, { serverId, users, channels, messages }) {
  const server = sim.addServer({ id: serverId });
  for (const user of users) sim.addUser(user.name, user);
  for (const channel of channels) sim.addChannel({ ...channel, server });
  const rest = { content: 'As it was left', embeds: [], attachments: [], pinged: [], thinking: false, edits: 0 };
  for (const message of messages) sim.world.channels.get(message.channelId).messages.push({ ...rest, ...message });
}

const visitorIn = ({ sim }, userId, channelId) =>
  sim.visit(sim.world.users.get(userId), sim.world.channels.get(channelId));

/** Returns how to use a control as it was left, whatever has become of its message since. */
export function presser(rig, messages) {
  const refuse = vi.spyOn(Responder.prototype, 'refuse');
  const asLeft = new Map(messages.map((message) => [message.id, structuredClone(message)]));
  return async ({ userId, channelId, messageId, id, choice, form, fields }) => {
    const visitor = visitorIn(rig, userId, channelId);
    const from = asLeft.get(messageId);
    refuse.mockClear();
    const { interactionId, message, modal } = await (form
      ? visitor.submit({ ...form, from }, fields)
      : visitor.click(from, id, choice));
    await rig.bot.catchUp();
    expect(message ?? modal, `the answer to ${id}`).toBeDefined();
    const acted = Boolean(await rig.bot.app.store.read.log.findCausedBy(interactionId));
    return { id, acted, refused: refuse.mock.calls[0]?.[0].refused, message, modal };
  };
}

async function playTurn(rig, game) {
  const visitor = visitorIn(rig, game.players[game.state.turn].holder.userId, game.channelId);
  const { message } = await visitor.command(game.players[game.state.turn].thrown ? 'snl board' : 'snl roll');
  if (controlsOf(message).pick) await press(visitor, message, 'pick');
}

const listOptions = ({ components }) => components[0]?.components[0].options ?? [];

async function raceOn(ana, mo, { trust }) {
  const { message: board } = await ana.command('snl roll');
  if (controlsOf(board).pick) await press(ana, board, 'pick');
  const { message: receipt } = await ana.command('snl submit', { note: 'Done' });
  if (controlsOf(receipt)['proof-task']) await press(ana, receipt, 'proof-task', listOptions(receipt)[0].value);
  if (trust) return;
  const { message: queue } = await mo.command('snl-mod event queue');
  for (const { value } of listOptions(queue)) {
    const { message: proof } = await press(mo, queue, 'queue-pick', value);
    const { message } = await press(mo, proof, controlsOf(proof).complete ? 'complete' : 'approve');
    for (const last of ['approve-last', 'credit-last']) if (controlsOf(message)[last]) await press(mo, message, last);
  }
}

/** Plays a channel's game until it is over. In an event, Ana does the playing. */
export async function playToEnd(rig, channel, users) {
  const [ana, ben, mo] = ['Ana', 'Ben', 'Mo'].map((who) =>
    visitorIn(rig, users.find(({ name }) => name === who).id, channel.id),
  );
  for (let step = 0; step < 100; step++) {
    const game = await rig.game(channel);
    const { phase } = game.state;
    const { kind } = game.setup.mode;
    if (phase === 'over') return;
    if (phase === 'lobby') {
      for (const member of [ana, ben]) await member.command('snl join');
      await mo.command('snl start');
    } else if (phase === 'paused') await mo.command('snl resume');
    else if (kind === 'turns') await playTurn(rig, game);
    else if (game.setup.mode.byPoints && game.state.finishers.length > 0)
      await press(mo, (await mo.command('snl-mod event end')).message, 'event-end');
    else if (kind === 'race') await raceOn(ana, mo, game.options.event);
    else await rig.pass(HOUR).then(() => ana.command('snl roll'));
  }
  throw new Error(`The game in #${channel.name} does not end.`);
}
