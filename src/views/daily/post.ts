import type { DailyPost } from '../../app/model.js';
import type { Message } from '../message.js';
import { count, figure, lines, personName, timestamp } from '../text.js';
import { againstPar, dailyName, playButton, tableButton } from './words.js';

const LIST = new Intl.ListFormat('en-GB');

export function dailyPostMessage(post: DailyPost): Message {
  const { day, endsAt, yesterday } = post;
  return {
    text: lines(
      `### 🎲 ${dailyName(post)}`,
      `Everyone gets the same board and dice, and one try in private. It takes two minutes, and ends ${timestamp(endsAt)}.`,
      `-# Today's seal: \`${post.seal.hash}\``,
      yesterday && outcomeOf(yesterday),
      yesterday?.seal.secret && `-# Yesterday's secret: \`${yesterday.seal.secret}\``,
    ),
    rows: [[playButton(), tableButton(day), ...(yesterday ? [tableButton(yesterday.day, 'Yesterday')] : [])]],
  };
}

function outcomeOf({ winners, members }: NonNullable<DailyPost['yesterday']>): string {
  if (!winners) return '**Yesterday** nobody reached the finish.';
  const others = winners.count - winners.names.length;
  const names = LIST.format([...winners.names.map(personName), ...(others > 0 ? [`${figure(others)} more`] : [])]);
  return `🏆 **Yesterday** ${names} won in ${againstPar(winners.turns, winners.par)}. ${count(members, 'member')} played.`;
}
