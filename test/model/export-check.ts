import { parse } from 'csv-parse/sync';
import { expect } from 'vitest';
import { exportEvent } from '../../src/app/events/export.js';
import { done } from '../support/app.js';

const rowsOf = (csv) => parse(csv, { bom: true, columns: true });

export async function theExportAgreesWithTheLog({ actor, changes }, { rig, people }) {
  const { games, log } = rig.app.store.read;
  for (const change of changes.filter(({ game }) => game.kind !== 'turns')) {
    const { id, players } = change.after;
    const files = await done(people.Mo.in('lounge').does(exportEvent, { event: id }));
    const [audit, results] = [rowsOf(files.audit), rowsOf(files.results)];
    const entries = await log.listAll(await games.get(id));
    const { events: known } = change.before.state;
    checkAudit(audit.slice(known), entries.slice(known), players);
    checkResults(results, audit, entries, change);
    // The link to a proof follows its message, which is posted later and moves with the review.
    const rows = audit.map(({ proof: _, ...row }) => row);
    const { exported = [] } = change.game;
    expect(rows.slice(0, exported.length), "the export's earlier rows").toEqual(exported);
    change.game.exported = rows;
    // The moderator's own rolls and sign-ups aside, a row says who did it.
    const fresh = audit.slice(change.before.state.events);
    if (actor?.managesServer && fresh.some(({ event }) => /^(noted|corrected|approved|rejected|paused)/.test(event)))
      expect(fresh.map(({ by }) => by)).toContain(actor.name);
  }
}

function checkAudit(audit, entries, players) {
  const told = audit.map((row) => ({
    number: Number(row.number),
    time: Date.parse(`${row['time (UTC)']}Z`),
    type: row.event.split(':')[0],
    who: row['player or team'],
    move: row.roll && [row.roll, row.from, row.to].join(),
  }));
  const logged = entries.map(({ number, at, event }) => ({
    number,
    time: at,
    type: event.why === 'kicked' ? 'removed' : event.withdrawn ? 'withdrawn' : event.type,
    who: players[event.seat ?? event.winner]?.holder.name ?? '',
    move: event.roll ? [event.roll, event.from, event.to].join() : '',
  }));
  expect(told, 'audit.csv').toEqual(logged);
}

function checkResults(results, audit, entries, { game, after: { state, players, members = [] } }) {
  const nameOf = (seat) => players[seat].holder.name;
  const stored = players.map(({ holder, position, status, departure, points = 0 }) =>
    [holder.name, position, departure === 'kicked' ? 'removed' : status, points].join(),
  );
  expect(
    results.map(({ name, square, status, points }) => [name, square, status, Number(points)].join()).sort(),
    'results.csv',
  ).toEqual(stored.sort());

  const first = players[0]?.byPoints ? [] : game.finishers;
  const leaders = first.length > 0 || state.winner === null ? first : [state.winner];
  expect(
    results.slice(0, leaders.length).map(({ name }) => name),
    'the first places',
  ).toEqual(leaders.map(nameOf));

  // A team can take the name of a removed one, and then the two files cannot be matched by name.
  const unique = results.filter((row) => results.every((other) => other === row || other.name !== row.name));
  for (const { name, square, members: listed } of unique) {
    const moves = audit.filter(
      (row, index) => /^(rolled|corrected|displaced)/.test(row.event) && nameOf(entries[index].event.seat) === name,
    );
    expect(square, `the square of ${name}, against audit.csv`).toBe(moves.at(-1)?.to ?? '0');
    const own = members.filter(({ seat }) => seat !== null && nameOf(seat) === name).map((member) => member.name);
    expect(listed.split(', '), `the members of ${name}`).toEqual(expect.arrayContaining(own));
  }
}
