import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { sortByStanding } from '../../src/engine/game.js';
import { sumTallies } from '../../src/engine/tasks.js';
import { openTaskOf, waitingProofs } from './stored.js';

// What must hold of a moderator's changes. It is worked out from the stored games, and not from the bot's own notices.

export const standingsOf = ({ setup, players }) =>
  sortByStanding(setup, players).map((player) => {
    const { seat, status, position, skips = 0, rerolls = 0, points = 0, items = [] } = player;
    return {
      seat,
      status,
      position,
      skips,
      rerolls,
      points,
      done: sumTallies(player),
      items: items.map(({ kind }) => kind).sort(),
    };
  });

function anUndoRestoresTheStandings({ restores, outcome, changes }) {
  if (!restores) return;
  expect(outcome.refused, 'why the last change was not undone').toBeUndefined();
  // Others may have joined in between.
  const earlier = standingsOf(changes[0].after).filter(({ seat }) => seat < restores.length);
  expect(earlier, 'the standings after the undo').toEqual(restores);
}

function aPreviewEqualsItsResult({ previewed, confirms, outcome, changes }) {
  if (changes.length === 0 || outcome?.refused) return;
  const [{ before, after, entries }] = changes;
  const finished = after.state.finishers.filter((seat) => !before.state.finishers.includes(seat));
  const ended = after.endedAt !== null;
  if (confirms?.refused === 'confirm-team-removal') expect(after.state.winner).toBe(confirms.winner?.seat ?? null);
  if (confirms?.refused === 'confirm-end') {
    const winner = ended ? after.state.winner : after.state.finishers[0];
    expect([ended, winner], 'the end that was agreed to').toEqual([confirms.ends, confirms.winner?.seat ?? null]);
    if (confirms.act.kind === 'approval') expect(entries[0].event.credit ?? 1).toBeLessThanOrEqual(confirms.act.credit);
  }
  if (!previewed) return;
  const { notices, finishers, ends } = previewed.effects;
  const told = (...kinds) =>
    [...new Set(notices.filter(({ kind }) => kinds.includes(kind)).map(({ seat }) => seat))].sort();
  const playing = after.players.filter(({ status }) => status === 'playing').map(({ seat }) => seat);
  const stillWaiting = ended ? [] : waitingProofs(after).map(({ id }) => id);
  const dropped = waitingProofs(before).filter(({ id }) => !stillWaiting.includes(id));
  expect(
    [ends, finishers.map(({ player }) => player.seat), told('task', 'freed'), told('unneeded', 'unreviewed')],
    'what the preview said',
  ).toEqual([
    ended,
    finished,
    playing.filter((seat) => !isDeepStrictEqual(openTaskOf(before, seat), openTaskOf(after, seat))),
    [...new Set(dropped.map(({ seat }) => seat))].sort(),
  ]);
}

function whoeverIsAffectedIsTold({ actor, changes, said }) {
  if (!actor?.managesServer) return;
  for (const { game, before, after, entries } of changes.filter(
    ({ game, before }) => game.kind !== 'turns' && before,
  )) {
    // A moderator can play too.
    if (['thrown', 'rolled', 'skipped', 'played'].includes(entries[0]?.event.type)) continue;
    const own = said.filter((one) => one.game.id === game.id);
    const notices = own.flatMap(({ notices = [], channelId }) => (channelId === game.reviewChannelId ? [] : notices));
    const isTold = (seat) =>
      notices.some((notice) => notice.seat === seat) ||
      own.some(
        ({ kind, team, player }) => kind === 'result' || (kind !== 'submission' && (team ?? player)?.seat === seat),
      );
    const [was, is] = [standingsOf(before), standingsOf(after)];
    for (const { seat, holder } of before.players) {
      if (holder.userId === actor.userId) continue;
      const moved = !isDeepStrictEqual(...[was, is].map((all) => all.find((one) => one.seat === seat)));
      const edited = !isDeepStrictEqual(openTaskOf(before, seat), openTaskOf(after, seat));
      const placed =
        !after.players[seat].byPoints && before.state.finishers.indexOf(seat) !== after.state.finishers.indexOf(seat);
      // A team that has no channel of its own sees the reply in the race's.
      const seesReply = holder.kind === 'team' && actor.channelId === game.channelId && !after.teams[seat].channelId;
      const isOut = after.players[seat].status === 'left' && holder.kind === 'team';
      const wasCorrected = entries.some(({ event }) => event.type === 'corrected' && event.seat === seat);
      if (moved || wasCorrected ? !seesReply && !isOut && (moved || edited) : edited || placed)
        expect(isTold(seat), `whether seat ${seat} of ${game.name} was told`).toBe(true);
    }
    const teamOf = ({ members = [] }, userId) => members.find((member) => member.userId === userId)?.seat ?? null;
    for (const { userId } of [...(before.members ?? []), ...(after.members ?? [])]) {
      const [from, to] = [teamOf(before, userId), teamOf(after, userId)];
      if (from === to || userId === actor.userId || (from === null && after.state.phase === 'lobby')) continue;
      expect(
        own.flatMap(({ userIds = [] }) => userIds),
        'the members who were pinged',
      ).toContain(userId);
    }
  }
}

export const CHANGE_CHECKS = [anUndoRestoresTheStandings, aPreviewEqualsItsResult, whoeverIsAffectedIsTold];
