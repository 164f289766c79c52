import type { EndedAttempt, JudgedPick, SharedResult } from '../../app/model.js';
import { controlId } from '../controls.js';
import type { Message } from '../message.js';
import { pickLabel } from '../play/pick-label.js';
import { count, figure, lines, personName, timestamp } from '../text.js';
import { againstPar, dailyName, playButton, recordButton, sealNote, secretNote, tableButton } from './words.js';

/** In turns. Less than this would be shown as 0.0. */
const SLIP = 0.05;
const BLUNDER = 1;
const MOST_MARKS = 14;

const markOf = (cost: number) => (cost < SLIP ? '🟩' : cost < BLUNDER ? '🟨' : '🟥');

const marks = (costs: readonly number[]) =>
  costs.slice(0, MOST_MARKS).map(markOf).join('') + (costs.length > MOST_MARKS ? '…' : '');

export function resultMessage(result: EndedAttempt): Message {
  const { day, spoken, turns, finished, par, picks, standing, streak, seal, endsAt } = result;
  const icon = (emoji: string) => (spoken ? '' : `${emoji} `);
  const over = seal.secret !== null;
  return {
    text: lines(
      `**${dailyName(result)}**`,
      finished
        ? `${icon('🏁')}**You took ${againstPar(turns.length, par)}.**`
        : `**Your ${count(turns.length, 'turn')} ran out on square ${turns.at(-1)?.to}.**`,
      `-# Par is ${par}: best play on these dice, which luck can beat.${!spoken && picks.length > 0 ? ' A green pick was the better one.' : ''}`,
      !spoken && picks.length > 0 && marks(picks.map(({ cost }) => cost)),
      ...givenAway(result),
      standing &&
        `You are ${standing.sharedWith > 0 ? 'joint ' : ''}number ${figure(standing.rank)} of ${figure(standing.of)}${over ? '' : ' so far'}.`,
      streak &&
        `${icon('🔥')}Your streak is ${count(streak.days, 'day')}${streak.best > streak.days ? ` (best: ${figure(streak.best)})` : ''}.`,
      !over && `The next daily and this one's secret come ${timestamp(endsAt)}.`,
      sealNote(result),
      secretNote(result),
    ),
    rows: [
      [{ id: controlId('daily-share', day), label: 'Share', tone: 'success' }, tableButton(day)],
      ...(over ? [[playButton("Play today's"), recordButton(day)]] : []),
    ],
    private: true,
  };
}

function givenAway({ course, spoken, picks }: EndedAttempt): string[] {
  const [worst] = picks.toSorted((a, b) => b.cost - a.cost);
  if (!worst || worst.cost < SLIP) return ['Your picks gave nothing away.'];
  const total = picks.reduce((sum, { cost }) => sum + cost, 0);
  const label = ({ from }: JudgedPick, face: number) => `**${pickLabel(course, from, face, spoken)}**`;
  const better = worst.dice.find((face) => face !== worst.face) as number;
  const where = worst.from.position === 0 ? 'at the start' : `on ${worst.from.position}`;
  return [
    `Your picks gave away ${figure(total, 1)} turns.`,
    `Costliest, ${where}: you took ${label(worst, worst.face)}, and ${label(worst, better)} was ${figure(worst.cost, 1)} turns better.`,
  ];
}

export function shareMessage(result: SharedResult): Message {
  const { name, turns, par, costs, streak } = result;
  const outcome = turns === null ? 'out of turns' : againstPar(turns, par);
  return {
    text: `🎲 ${dailyName(result)} · **${personName(name)}**: ${outcome} ${marks(costs)}${streak > 1 ? ` 🔥${figure(streak)}` : ''}`,
    rows: [[playButton()]],
  };
}
