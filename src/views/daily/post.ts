import type { DailyPost } from '../../app/model.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { formatTimestamp } from '../numbers.js';
import { formatList, formatName, joinLines } from '../text.js';
import { compareToPar, formatDailyName, makePlayButton, makeTableButton } from './common.js';

export function renderDailyPost(post: DailyPost): Message {
  const { day, endsAt, yesterday } = post;
  return {
    text: joinLines(
      `### 🎲 ${formatDailyName(post)}`,
      say('daily-invitation', { when: formatTimestamp(endsAt) }),
      `-# ${say('daily-seal-today', { seal: post.seal.hash })}`,
      yesterday && describeYesterday(yesterday),
      yesterday?.seal.secret && `-# ${say('daily-secret-yesterday', { secret: yesterday.seal.secret })}`,
    ),
    rows: [
      [
        makePlayButton(),
        makeTableButton(day),
        ...(yesterday ? [makeTableButton(yesterday.day, 'button-daily-yesterday')] : []),
      ],
    ],
  };
}

function describeYesterday({ winners, members }: NonNullable<DailyPost['yesterday']>): string {
  if (!winners) return say('daily-nobody-won');
  const others = winners.count - winners.names.length;
  const names = formatList([
    ...winners.names.map(formatName),
    ...(others > 0 ? [say('daily-more-winners', { others })] : []),
  ]);
  const { side, score } = compareToPar(winners.turns, winners.par);
  const won = say(`daily-won-${side}`, { ...score, names, winners: winners.count });
  return `🏆 ${won} ${say('daily-members-played', { members })}`;
}
