import type {
  ChangeAnnouncement,
  EventCall,
  Finisher,
  GameView,
  LiveStandings,
  LogExcerpt,
  Snapshot,
} from '../../app/model.js';
import { isWonOnPoints } from '../../engine/game.js';
import { hasTask } from '../../engine/task-state.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Button, Message } from '../message.js';
import { getEventView, getModeView } from '../modes.js';
import { formatTimestamp } from '../numbers.js';
import { renderGame } from '../play/game.js';
import { makeItemButtons } from '../play/items.js';
import { tellEvent } from '../play/narration.js';
import { isSpoken, makeVoice, mention, withToken } from '../play/players.js';
import { formatStandingsLines } from '../play/standings.js';
import { getTokenNumber } from '../play/tokens.js';
import { fitLines, formatTitle, joinLines } from '../text.js';
import { formatEventTitle } from '../titles.js';
import { makeLivePicture, makeManageButton, makeRollButton, makeStandingsButton } from './board.js';
import { describeNotices } from './notices.js';

// What an event announces: finishers, calls and the live standings.

/** The reply to a moderator: the board in the event's own channel, and a private receipt anywhere else. */
export const renderModeratorAction = (snapshot: Snapshot, channelId: string): Message =>
  snapshot.game.channelId === channelId ? renderGame(snapshot) : renderReceipt(snapshot);

export function renderReceipt({ game, recent, acted, notices }: Snapshot): Message {
  const where = { event: formatTitle(getModeView(game).getTitle(game)), channel: `<#${game.channelId}>` };
  return {
    text: acted
      ? joinLines(
          say('event-changed', where),
          describeChange({ game, excerpt: recent }),
          fitLines(describeNotices(notices), 1000) || undefined,
        )
      : say('event-unchanged', where),
    private: true,
  };
}

export function renderFinisher({ game, player, place, closesAt }: Finisher): Message {
  const { holder } = player;
  const who = withToken(getModeView(game).getToken(getTokenNumber(player)), mention(holder));
  const event = formatEventTitle(game);
  const describeFinish = () => {
    if (isWonOnPoints(game.setup)) return say('event-finished-on-points', { who, event, points: player.points ?? 0 });
    return place === 1 ? say('event-finished-first', { who, event }) : say('event-finished', { who, event, place });
  };
  return {
    text: joinLines(
      `🏁 ${describeFinish()}`,
      closesAt !== undefined && say('event-closing', { when: formatTimestamp(closesAt) }),
    ),
    pings: holder.userId ? [holder.userId] : [],
    rows: [[makeStandingsButton(game)]],
  };
}

/** Puts mentions at the top of a message, since those in the embed of a long one would not ping. */
export function withMentions(
  message: Message,
  roleIds: readonly string[] = [],
  userIds: readonly string[] = [],
): Message {
  const mentions = [...roleIds.map((id) => `<@&${id}>`), ...userIds.map((id) => `<@${id}>`)];
  if (mentions.length === 0) return message;
  return {
    ...message,
    text: `${mentions.join(' ')}\n${message.text}`,
    pings: [...(message.pings ?? []), ...userIds],
    rolePings: roleIds,
  };
}

export const renderCallUp = (call: EventCall): Message =>
  withMentions(renderCallBody(call), call.roleIds, call.userIds);

function renderCallBody({ call, game, time, waiting = 0 }: EventCall): Message {
  const event = formatEventTitle(game);
  switch (call) {
    case 'start':
      return { text: say('event-call-start', { event }), rows: [[makeRollButton(game)]] };
    case 'end':
      return {
        text: say('event-call-end', { event, when: formatTimestamp(time), date: formatTimestamp(time, 'f') }),
        rows: [[makeStandingsButton(game)]],
      };
    case 'waiting':
      return {
        text: say('event-call-waiting', { event, waiting, when: formatTimestamp(time) }),
        rows: [[{ id: makeControlId('panel-queue', game.id), label: say('button-panel-queue') }]],
      };
  }
}

export const renderReviewerPing = ({ game }: Snapshot, roleId: string, channelId?: string): Message => ({
  text: joinLines(
    channelId && say('event-review-moved', { channel: `<#${channelId}>` }),
    say('event-reviewers-called', { role: `<@&${roleId}>`, channel: `<#${game.channelId}>` }),
    `-# ${say('event-reviewers-note')}`,
  ),
  private: true,
});

export function renderLiveStandings(standings: LiveStandings): Message {
  const { game } = standings;
  const { state } = game;
  const over = state.phase === 'over';
  const view = getEventView(game);
  const own = view.renderLive?.(standings, view.getToken);
  return {
    text: joinLines(
      `### ${say(over ? 'event-standings-final' : 'event-standings-live', { event: formatEventTitle(game) })}`,
      own?.places || formatStandingsLines(standings),
      `-# ${say(over ? 'event-totals-final' : 'event-totals-live', { total: standings.total, rolls: state.rolls })}`,
    ),
    watchable: game.id,
    pictures:
      own?.pictures ?? (game.setup.board.art?.file && !isSpoken(game) ? [makeLivePicture(standings)] : undefined),
    rows: [
      [...(over ? [] : [makeRollButton(game)]), makeStandingsButton(game), ...(over ? [] : [makeManageButton(game)])],
    ],
  };
}

export const renderReposted = ({ game }: Snapshot): Message => ({
  text: say('event-standings-reposted', { channel: `<#${game.channelId}>` }),
  private: true,
});

/** A change's lines of the log. */
export function describeChange({ game, excerpt }: { game: GameView; excerpt: LogExcerpt }): string {
  const voice = makeVoice(game, excerpt.holders, getModeView(game).getToken);
  return fitLines(
    excerpt.entries.flatMap((entry) => tellEvent(entry.event, voice, entry) ?? []),
    1500,
  );
}

export function renderEventChange(change: ChangeAnnouncement): Message {
  const { game, notices, forReviewers } = change;
  const events = change.excerpt.entries.map(({ event }) => event);
  const wasMoved = events.some(({ type }) => type === 'displaced' || type === 'recalled');
  const mayRoll = notices.some(
    ({ kind, player }) => player.status === 'playing' && (kind === 'freed' || (wasMoved && !hasTask(player))),
  );
  const receiver = events.find((event) => event.type === 'given' || event.type === 'recalled')?.seat;
  const items = makeItemButtons(game, notices.find(({ seat }) => seat === receiver)?.player);
  const buttons: Button[] = [
    ...(mayRoll && game.state.phase === 'playing' ? [makeRollButton(game)] : []),
    ...(!forReviewers &&
    notices.some(
      ({ kind, player }) =>
        kind === 'task' || (kind === 'standing' && player.task === 'open' && player.status === 'playing'),
    )
      ? [{ id: makeControlId('task', game.id), label: say('button-race-task') }]
      : []),
  ];
  return {
    text: joinLines(`**${formatEventTitle(game)}**`, describeChange(change) || undefined, ...describeNotices(notices)),
    rows: [items, buttons].filter((row) => row.length > 0),
  };
}
