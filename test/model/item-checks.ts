import { expect } from 'vitest';

// What must hold of items after every step.

const isBusy = ({ task = 'none', thrown }) => task !== 'none' || thrown !== undefined;

function itemsAreNeitherMadeNorLost({ changes }) {
  for (const { before, after, entries } of changes.filter(({ before }) => before && before.state.phase !== 'lobby')) {
    const events = entries.map(({ event }) => event);
    // What a correction brings back is checked by undoing it.
    if (events.some(({ type }) => type === 'corrected')) continue;
    for (const { seat, items = [] } of after.players) {
      let held = before.players[seat]?.items?.length ?? 0;
      let isPicking = before.players[seat]?.thrown;
      for (const event of events.filter((one) => one.seat === seat)) {
        const { type, gift, claim, reward, boost, steps, blocked, takenBack } = event;
        if (gift || (claim && !['skip', 'reroll'].includes(reward.kind)) || (type === 'given' && !takenBack)) held++;
        held -= [type === 'played', boost && !isPicking, steps?.at(-1).kind === 'shield', blocked, takenBack].filter(
          Boolean,
        ).length;
        if (gift || claim || (type === 'given' && !takenBack))
          expect(held, 'a hand that took an item').toBeLessThanOrEqual(3);
        if (type === 'recalled') held++;
        if (type === 'thrown' || type === 'rolled') isPicking = type === 'thrown';
      }
      expect(items.length, `the items of seat ${seat}`).toBe(held);
    }
  }
}

function anItemWaitsForWorkAndNoLonger({ changes }) {
  for (const { before, after, entries } of changes.filter(({ before }) => before)) {
    for (const [index, { event }] of entries.entries()) {
      if (event.type !== 'displaced' || !isBusy(before.players[event.seat])) continue;
      const earlier = entries.slice(0, index).filter((entry) => entry.event.seat === event.seat);
      expect(earlier, 'what freed a seat before an item moved it').not.toEqual([]);
    }
    for (const { seat, target, item } of after.endedAt === null ? (after.state.plays ?? []) : []) {
      const moved = (item.kind === 'swap' ? [seat, target] : [target]).map((one) => after.players[one]);
      expect(moved.some(isBusy) && moved.every(({ status }) => status === 'playing'), 'why an item waits').toBe(true);
    }
  }
}

function bothSidesAreTold({ changes, said }) {
  for (const { game, after, entries } of changes.filter(({ game }) => game.kind !== 'turns')) {
    // A team without members has nobody to ping, and the reply shows the line.
    const isEmpty = (seat) =>
      after.players[seat].holder.kind === 'team' && !after.members.some((member) => member.seat === seat);
    const told = said.flatMap(({ game: { id }, notices = [] }) =>
      id === game.id ? notices.map(({ seat }) => seat) : [],
    );
    for (const { event } of entries) {
      if (event.type === 'played' && !isEmpty(event.target))
        expect(told, 'who is told of an item').toContain(event.target);
      if (event.type === 'displaced' && entries[0].event.type !== 'played')
        expect(told, 'who is told that it landed').toEqual(
          expect.arrayContaining([event.play.seat, event.play.target]),
        );
    }
  }
}

function aRewardIsGivenOnce({ changes }) {
  for (const { after } of changes) {
    const claims = after.players.map((player) => player.claims ?? []);
    for (const own of claims) expect(new Set(own).size, "a team's rewards").toBe(own.length);
    expect(claims.flat().filter((claim) => claim === '4.0').length, 'teams that were first').toBeLessThanOrEqual(1);
  }
}

export const ITEM_CHECKS = [
  itemsAreNeitherMadeNorLost,
  anItemWaitsForWorkAndNoLonger,
  bothSidesAreTold,
  aRewardIsGivenOnce,
];
