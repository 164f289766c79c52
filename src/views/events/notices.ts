import type { Effects, Player, ShownNotice } from '../../app/model.js';
import { say } from '../language.js';
import { formatPlayer, getNoToken, getTokenEmoji } from '../play/players.js';
import { escapeText, fitLines } from '../text.js';
import { getTaskTitle } from '../titles.js';

// What a change means for those who take part: as they are told it, and as a moderator sees it before and after.

/** A `standing` notice has no sentence of its own, since the log's line says it. */
function describeNotice(notice: ShownNotice): string | undefined {
  const who = formatRacerName(notice.player);
  switch (notice.kind) {
    case 'standing':
      return undefined;
    case 'place':
      if (notice.player.byPoints)
        return say('notice-place-points', { who, place: notice.place, points: notice.player.points ?? 0 });
      return notice.place === 1 ? say('notice-wins', { who }) : say('notice-place', { who, place: notice.place });
    case 'task': {
      const { task } = notice;
      const title = task && escapeText(getTaskTitle(task), 60, 6);
      const sentence = say(`notice-task-${notice.how}`, { who, square: String(notice.square) });
      if (!task || !title) return sentence;
      return `${sentence} ${task.count && !task.options ? say('notice-task-now-count', { title, needs: task.count }) : say('notice-task-now', { title })}`;
    }
    case 'freed':
      return say('notice-freed', { who, square: String(notice.square) });
    case 'unneeded':
    case 'unreviewed':
    case 'filtered':
      return say(`notice-${notice.kind}`, { who });
    case 'captains':
    case 'placed':
    case 'unplaced': {
      const members = notice.userIds.filter(Boolean).map((id) => `<@${id}>`);
      return say(`notice-${notice.kind}`, { who, members: members.join(', '), amount: members.length });
    }
  }
}

export const describeNotices = (notices: readonly ShownNotice[] = []): string[] =>
  notices.flatMap((notice) => describeNotice(notice) ?? []);

/** For a moderator: who finishes and who is told what, the gravest first. */
export function describeEffects({ finishers, notices, displaced, ends }: Effects, room: number): string | undefined {
  const lines = [
    ...finishers.map(({ player, place }) => {
      const who = formatRacerName(player);
      if (player.byPoints) return say('log-finished', { name: who });
      return place === 1 ? say('notice-finishes-first', { who }) : say('notice-finishes', { who, place });
    }),
    ...describeNotices(notices),
    ...displaced.map((player) =>
      say('notice-displaced', { who: formatRacerName(player), square: String(player.position) }),
    ),
  ];
  if (ends) lines.splice(1, 0, say('notice-ends'));
  if (lines.length === 0) return undefined;
  return fitLines(
    lines.map((line) => `- ${line}`),
    room,
  );
}

export const formatRacerName = (team: Player) =>
  formatPlayer(team, team.holder.kind === 'member' ? getNoToken : getTokenEmoji);
