import type { EventChange, Finisher, GameView, LogExcerpt, Snapshot } from '../../app/model.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { modeViewOf } from '../modes/index.js';
import { timestamp } from '../numbers.js';
import { gameMessage } from '../play/game.js';
import { tell } from '../play/narration.js';
import { mention, voiceOf, withToken } from '../play/players.js';
import { tokenNumber } from '../play/tokens.js';
import { lines, someLines, title } from '../text.js';
import { eventTitle } from '../titles.js';
import { rollButton, standingsButton } from './board.js';

// What moderators changed, and who has finished.

export function toldChange({ game, excerpt }: { game: GameView; excerpt: LogExcerpt }): string {
  const voice = voiceOf(game, excerpt.holders, modeViewOf(game).tokenOf);
  return someLines(
    excerpt.entries.flatMap((entry) => tell(entry.event, voice, entry) ?? []),
    1500,
  );
}

export function changeMessage(change: EventChange): Message {
  const { game, excerpt } = change;
  const heading = `**${eventTitle(game)}**`;
  const freed = excerpt.entries.flatMap(({ event }) => (event.type === 'waived' ? [event.seat] : []));
  if (freed.length === 0) return { text: lines(heading, toldChange(change)) };
  const voice = voiceOf(game, excerpt.holders, modeViewOf(game).tokenOf);
  const told = freed.map((seat) => say('event-freed', { who: voice.name(seat) }));
  return {
    text: lines(heading, someLines(told, 1500)),
    rows: game.state.phase === 'playing' ? [[rollButton(game)]] : [],
  };
}

/** The answer to a moderator: the board in the event's own channel, and a private receipt anywhere else. */
export const moderatorMessage = (snapshot: Snapshot, channelId: string): Message =>
  snapshot.game.channelId === channelId ? gameMessage(snapshot) : receiptMessage(snapshot);

export function receiptMessage({ game, recent, acted }: Snapshot): Message {
  const where = { event: title(modeViewOf(game).titleOf(game)), channel: `<#${game.channelId}>` };
  return {
    text: acted
      ? lines(say('event-changed', where), toldChange({ game, excerpt: recent }))
      : say('event-unchanged', where),
    private: true,
  };
}

export function finisherMessage({ game, player, place, closesAt }: Finisher): Message {
  const { holder } = player;
  const who = withToken(modeViewOf(game).tokenOf(tokenNumber(player)), mention(holder));
  const event = eventTitle(game);
  return {
    text: lines(
      `🏁 ${place === 1 ? say('event-finished-first', { who, event }) : say('event-finished', { who, event, place })}`,
      closesAt !== undefined && say('event-closing', { when: timestamp(closesAt) }),
    ),
    pings: holder.userId ? [holder.userId] : [],
    rows: [[standingsButton(game)]],
  };
}
