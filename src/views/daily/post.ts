import type { DailyPost } from '../../app/model.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { timestamp } from '../numbers.js';
import { lines, listOf, personName } from '../text.js';
import { againstPar, dailyName, playButton, tableButton } from './words.js';

export function dailyPostMessage(post: DailyPost): Message {
  const { day, endsAt, yesterday } = post;
  return {
    text: lines(
      `### 🎲 ${dailyName(post)}`,
      say('daily-invitation', { when: timestamp(endsAt) }),
      `-# ${say('daily-seal-today', { seal: post.seal.hash })}`,
      yesterday && outcomeOf(yesterday),
      yesterday?.seal.secret && `-# ${say('daily-secret-yesterday', { secret: yesterday.seal.secret })}`,
    ),
    rows: [
      [playButton(), tableButton(day), ...(yesterday ? [tableButton(yesterday.day, 'button-daily-yesterday')] : [])],
    ],
  };
}

function outcomeOf({ winners, members }: NonNullable<DailyPost['yesterday']>): string {
  if (!winners) return say('daily-nobody-won');
  const others = winners.count - winners.names.length;
  const names = listOf([
    ...winners.names.map(personName),
    ...(others > 0 ? [say('daily-more-winners', { others })] : []),
  ]);
  const { side, score } = againstPar(winners.turns, winners.par);
  const won = say(`daily-won-${side}`, { ...score, names, winners: winners.count });
  return `🏆 ${won} ${say('daily-members-played', { members })}`;
}
