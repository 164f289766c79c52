import { standingsOf } from './change-checks.js';
import { Ledger } from './ledger.js';
import { TITLES } from './server.js';

/** Entries of the log that leave an event's last change the last. */
const NO_CHANGE = ['joined', 'submitted', 'paused', 'resumed'];

/**
 * What someone who watched the server would know: which game is where, who finished when, and which buttons are lying
 * about. It does not predict the dice, so it is told what each step led to. It asks the bot nothing.
 */
export class Model {
  games = [];
  interactions = 0;
  /** Every button that was ever shown, and every question that was ever asked. Neither goes away by being used. */
  buttons = [];
  questions = [];

  add({ id, kind, channelId, reviewChannelId, teamChannels = {} }) {
    const name = kind === 'turns' ? `the game in #${channelId}` : `the ${kind}`;
    this.games.push({
      id,
      kind,
      name,
      channelId,
      reviewChannelId,
      teamChannels,
      endedAt: null,
      finishers: [],
      finishedAt: {},
      ledger: new Ledger(),
    });
  }

  event(kind) {
    return this.games.find((game) => game.kind === kind);
  }

  /** The game that a member's command names. */
  playedIn(channelId) {
    return this.games.find((game) => game.endedAt === null && channelsOf(game).includes(channelId));
  }

  /** The event that a moderator's command names: by its option, or else by its channel, even after the end. */
  eventNamed(channelId, option) {
    const events = [this.event('marathon'), this.event('race')];
    if (option !== undefined) return events.find(({ id, kind }) => [id, TITLES[kind]].includes(option));
    const here = events.filter((event) => [...channelsOf(event), event.reviewChannelId].includes(channelId));
    return here.find(({ endedAt }) => endedAt === null) ?? here.sort((a, b) => b.endedAt - a.endedAt)[0];
  }

  /** An `event team` that was carried out. */
  changeTeam({ team, rename = team, remove, channelId }) {
    const race = this.event('race');
    const { [team]: had, ...others } = race.teamChannels;
    const has = remove || channelId === race.channelId ? undefined : (channelId ?? had);
    race.teamChannels = has ? { ...others, [rename]: has } : others;
  }

  learn({ game, before, after, entries }) {
    const events = entries.map(({ event }) => event);
    if (game.kind === 'race') game.ledger.learn(entries);
    game.endedAt = after.endedAt;
    game.newFinishers = events.flatMap(({ type, seat }) => (type === 'finished' ? seat : []));
    // A finish that comes back when its rejection is undone is no news, and has its old place.
    for (const { event, number } of entries) if (event.type === 'finished') game.finishedAt[event.seat] = number;
    game.finishers = after.players
      .flatMap(({ status, seat }) => (status === 'finished' ? seat : []))
      .sort((a, b) => game.finishedAt[a] - game.finishedAt[b]);
    // A pick and its throw are one step, which began before this change.
    const isPick = events.some(({ type, seat }) => type === 'rolled' && before?.players[seat]?.thrown);
    // An approval that brought rolls is taken back roll by roll, and a removed team is added again instead.
    const isOneStep = ({ type, what, why, skips, rerolls, seat, withdrawn }) =>
      (['thrown', 'rolled', 'approved', 'skipped', 'rejected'].includes(type) && !withdrawn) ||
      ['move', 'revoke'].includes(what) ||
      (type === 'granted' && skips + rerolls > 0) ||
      (why === 'kicked' && before.players[seat]?.holder.kind === 'member');
    const hasItem = events.some(({ type }) => ['played', 'displaced', 'recalled'].includes(type));
    if (events.filter(isOneStep).length === 1 && !isPick && !hasItem) game.restores = before && standingsOf(before);
    else if (!events.every(({ type }) => NO_CHANGE.includes(type))) game.restores = undefined;

    const step = events.findLast(
      ({ type, what }) => ['rolled', 'approved', 'skipped'].includes(type) || what === 'move',
    );
    // One approval can bring several rolls, of which an undo takes back the last.
    if (step && !events.some(({ type }) => type === 'thrown') && !isPick && !hasItem)
      game.lastChange = { seat: step.seat, from: step.auto ? step.from : (before?.players[step.seat]?.position ?? 0) };
    else if (!events.every(({ type }) => NO_CHANGE.includes(type))) game.lastChange = undefined;
  }
}

/** Those in which it is played. */
export const channelsOf = (game) => [game.channelId, ...Object.values(game.teamChannels)];
