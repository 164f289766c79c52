import { isDeepStrictEqual } from 'node:util';
import { loadRecord } from '../../src/app/history/records.js';
import { getThrowId, listThrownFaces } from '../../src/engine/choice.js';
import { applyEvent, createGame, replayEvents } from '../../src/engine/game.js';
import { verifyRecord } from '../../src/records/verify.js';
import { textOf } from '../support/playing.js';
import { STOP } from './players.js';

const TOLD = /(?<!You )rolled (?:\d \+ \d = )?\*\*(\d)\*\*| (…)$/gm;

/** What a public message claims: the faces that it tells, and the game and length of log that they lead up to. */
export function claimOf(message) {
  const [, gameId, events] = JSON.stringify(message.components).match(/"picture:\d+".*?"log:(\d+):(\d+)"/) ?? [];
  return (
    gameId && {
      gameId,
      events: Number(events),
      faces: [...textOf(message).split('more in `/snl log`').at(-1).matchAll(TOLD)]
        .map(([, face, gap]) => face ?? gap)
        .join(''),
    }
  );
}

/** The dice that a message offers, and the throw that they belong to. */
export function offerOf(message) {
  const picks = [...JSON.stringify(message.components).matchAll(/"pick:(\d+:\d+:\d+):(\d+)"/g)];
  return picks.length > 0 && { name: picks[0][1], dice: picks.map(([, , code]) => code % 100) };
}

/** What a double click or a repeated delivery would leave in a race's log. */
function raceProblems({ mode }, events, submissions) {
  const proofs = events.flatMap(({ type, proof }) => (type === 'approved' && proof) || []);
  const problems = new Set(proofs).size < proofs.length ? ['a proof was counted twice'] : [];
  const notes = submissions.flatMap(({ note }) => (note?.startsWith('proof ') ? note : []));
  if (new Set(notes).size < notes.length) problems.push('a proof was sent twice');
  const last = new Map();
  for (const event of events) {
    const before = last.get(event.seat);
    if (event.type === 'drew' && before?.type === 'drew') problems.push('a team drew twice');
    if (event.what === 'revoke' && before?.what === 'revoke' && before.proof === event.proof)
      problems.push('a proof was rejected twice');
    last.set(event.seat, event);
  }
  const skips = new Map();
  for (const { type, seat, undid } of events) {
    skips.set(seat, (skips.get(seat) ?? 0) + Number(type === 'skipped') - Number(undid === 'skip'));
    if (type === 'skipped' && skips.get(seat) > (mode.skips ?? 0)) problems.push('a team skipped without a token');
  }
  return problems;
}

/** Holds what people were shown against what was stored. Returns what is wrong, and some totals. */
export async function audit(store, rooms, claims, wins, offers) {
  const problems = [];
  const records = new Map();
  const rollsBy = new Map();
  const picked = new Set();
  const throws = new Map();
  for await (const id of store.read.games.listIds()) {
    const game = await store.read.games.get(id);
    const record = await loadRecord(store.read, game);
    const { setup, state } = game;
    const { seats } = game.cache;
    records.set(id, record);
    if (!isDeepStrictEqual(replayEvents(setup, record.events), { setup, state, seats }))
      problems.push(`Game ${id}: the log does not fold to the stored state`);
    if (!verifyRecord(record).ok) problems.push(`Game ${id}: ${JSON.stringify(verifyRecord(record).fault)}`);
    const folded = createGame(setup);
    for (const event of record.events) {
      applyEvent(folded, event);
      if (event.type !== 'thrown') continue;
      const throwId = getThrowId(folded.state, folded.seats.get(event.seat));
      const name = `${id}:${throwId}:${event.seat}`;
      // After an undo, a seat can throw again under the same id.
      throws.set(name, [...(throws.get(name) ?? []), ...listThrownFaces(event)]);
    }
    for (const { type, entropy } of record.events) if (type === 'rolled') picked.add(entropy);
    // A throw and its pick are one roll, which the throw's interaction made.
    const thrown = new Set(record.events.flatMap(({ type, entropy }) => (type === 'thrown' ? entropy : [])));
    const isOwnRoll = ({ type, auto, seat, entropy }) =>
      type === 'thrown' || (type === 'rolled' && !auto && !seats.get(seat).computer && !thrown.has(entropy));
    for (const event of record.events.filter(isOwnRoll)) {
      rollsBy.set(event.entropy, [...(rollsBy.get(event.entropy) ?? []), event]);
    }
    if (setup.mode.kind === 'race')
      problems.push(
        ...raceProblems(setup, record.events, await store.read.submissions.listForGame(id)).map(
          (what) => `Game ${id}: ${what}`,
        ),
      );
    const announced = wins.get(id) ?? [];
    const spoiled = rooms.find(({ channel }) => channel.id === game.channelId).spoiled;
    // A win is told once in the game's channel, and once in each team's own.
    const channels = [game, ...(await store.read.races.listTeams(id))].flatMap(({ channelId }) => channelId ?? []);
    const due = state.winner === null ? [] : channels;
    if (!spoiled && !isDeepStrictEqual(announced.toSorted(), due.toSorted()))
      problems.push(`Game ${id}: its ending, ${state.ending}, was announced as a win in [${announced}], not [${due}]`);
  }
  for (const [id, events] of rollsBy)
    if (events.length > 1) problems.push(`Interaction ${id} rolled ${events.length} times`);
  async function tookOver(interactionId) {
    const caused = await store.read.log.findCausedBy(interactionId);
    return caused && records.get(caused.gameId).events[caused.number - 1].type === 'autoplay';
  }
  const pressed = new Set();
  for (const { id, button, isPrivate, text } of rooms.flatMap(({ rolls }) => rolls)) {
    const [event] = rollsBy.get(id) ?? [];
    // Pressing Roll on autoplay only takes the seat back, and shows the board as it was.
    if (text && !isPrivate && !event && /rolled/.test(text) && !(await tookOver(id)))
      problems.push(`Interaction ${id} was shown a roll that is not in the log, by ${button ?? 'command'}: ${text}`);
    if (isPrivate && event && !/whether that counted/.test(text))
      problems.push(`Interaction ${id} was refused, yet it rolled`);
    // Dice whose player left without picking made no roll, so the next player's button has the same id.
    if (
      event &&
      button?.startsWith('roll:') &&
      pressed.size === pressed.add(`${button}:${event.type === 'thrown' && !picked.has(id) ? id : ''}`).size
    )
      problems.push(`The button ${button} rolled twice`);
  }
  for (const { gameId, events, faces } of claims) {
    const log = records.get(gameId)?.events ?? [];
    const stored = log
      .slice(0, events)
      .flatMap(({ type, roll, boost }) => (type === 'rolled' && !boost ? roll : []))
      .join('');
    // The member's own roll stays when those of computer players after it are left out.
    const [own, latest] = faces.split('…');
    const isTrue = latest === undefined ? stored.endsWith(own) : stored.endsWith(latest) && stored.includes(own);
    if (log.length < events || !isTrue)
      problems.push(`Game ${gameId}: people were shown the rolls ${faces} up to event ${events}, and the log differs`);
  }
  for (const { name, dice } of offers)
    if (!dice.every((face) => throws.get(name)?.includes(face)))
      problems.push(`The throw ${name} was shown as ${dice}, and the log differs`);

  const all = [...records.values()];
  const won = (kind) => all.filter(({ mode, winner }) => mode.kind === kind && winner !== null).length;
  const inRaces = all.flatMap(({ mode, events }) => (mode.kind === 'race' ? events : []));
  const totals = {
    games: all.length,
    rolls: all.reduce((sum, { moves }) => sum + moves.length, 0),
    throws: throws.size,
    itemsPlayed: all.flatMap(({ events }) => events).filter(({ type, boost }) => type === 'played' || boost).length,
    gamesWon: won('turns'),
    marathonsWon: won('marathon'),
    racesWon: won('race'),
    proofsCounted: inRaces.filter(({ type, needs }) => type === 'approved' && needs).length,
    draws: inRaces.filter(({ type }) => type === 'drew').length,
    rejectedOnTrust: inRaces.filter(({ what }) => what === 'revoke').length,
    wonOnPoints: all.filter(({ mode, winner }) => mode.byPoints && winner !== null).length,
    skips: inRaces.filter(({ type }) => type === 'skipped').length,
    haltsAtStops: inRaces.filter(({ type, from, roll, to }) => type === 'rolled' && to === STOP && from + roll > STOP)
      .length,
  };
  return { problems, totals };
}
