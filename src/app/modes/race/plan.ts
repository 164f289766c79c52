import { isRefusal } from '../../../engine/refusal.js';
import { allSet, parseAmount, parseWait } from '../../community/allowances.js';
import type { EventChoice, ModePlan } from '../../community/model.js';
import type { Refusal } from '../../refusal.js';
import { HOUR } from '../../time.js';
import { parseTeams } from './teams.js';

export function planRace(choice: EventChoice, zone: string): ModePlan<'race'> | Refusal {
  const { finishers = 1, rerolls = 0, reviewChannelId = '', teams: typed = '', players = 20 } = choice;
  const { signUp, choose, hidden, selfReview, autoRoll } = choice;
  const solo = typed.trim() === '';
  const teams = solo ? [] : parseTeams(typed);
  if (isRefusal(teams)) return teams;
  const numbers = allSet({
    skips: parseAmount(choice.skips, 100),
    skipAfter: parseWait(choice.skipAfter),
    rerollAfter: parseWait(choice.rerollAfter),
    cooldown: parseWait(choice.cooldown),
    approveAfter: parseWait(choice.approveAfter),
  });
  if (isRefusal(numbers)) return numbers;
  const { approveAfter, ...pace } = numbers;
  const title = choice.title ?? (solo ? 'Solo race' : 'Team race');
  return {
    mode: { kind: 'race', finishers, rerolls, wait: HOUR, ...pace, ...(solo && { solo }) },
    options: { title, zone, reviewChannelId, signUp, choose, hidden, selfReview, autoRoll, approveAfter },
    // Under other rules a 6 would skip a task, and an exact finish only makes teams roll again for nothing.
    rules: 'plain',
    overshoot: 'win',
    teams,
    players: solo ? players : teams.length,
  };
}
