import type { EndedAttempt, SharedResult } from '../../app/model.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { figure, timestamp } from '../numbers.js';
import { pickLabel } from '../play/pick-label.js';
import { rounded, sideBySide } from '../sentences.js';
import { lines, personName } from '../text.js';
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
  const { side, score } = againstPar(turns.length, par);
  const marked = !spoken && picks.length > 0;
  return {
    text: lines(
      `**${dailyName(result)}**`,
      finished
        ? `${icon('🏁')}**${say(`daily-took-${side}`, score)}**`
        : `**${say('daily-ran-out', { turns: turns.length, square: String(turns.at(-1)?.to) })}**`,
      `-# ${sideBySide(say('daily-par-explained', { par }), marked && say('daily-green-pick'))}`,
      marked && marks(picks.map(({ cost }) => cost)),
      ...givenAway(result),
      finished && standing && rankLine(standing, over),
      streak && `${icon('🔥')}${streakLine(streak)}`,
      !over && say('daily-next', { when: timestamp(endsAt) }),
      sealNote(result),
      secretNote(result),
    ),
    rows: [
      [{ id: makeControlId('daily-share', day), label: say('button-daily-share'), tone: 'success' }, tableButton(day)],
      ...(over ? [[playButton('button-daily-play-today'), recordButton(day)]] : []),
    ],
    private: true,
  };
}

function rankLine({ rank, of, sharedWith }: NonNullable<EndedAttempt['standing']>, over: boolean): string {
  const id = sharedWith > 0 ? 'daily-joint-rank' : 'daily-rank';
  return say(over ? id : `${id}-so-far`, { rank, members: of });
}

const streakLine = ({ days, best }: NonNullable<EndedAttempt['streak']>) =>
  best > days ? say('daily-streak-and-best', { days, best }) : say('daily-streak', { days });

const inTurns = (cost: number) => ({ turns: figure(cost, 1), amount: rounded(cost, 1) });

function givenAway({ course, spoken, picks }: EndedAttempt): string[] {
  const [worst] = picks.toSorted((a, b) => b.cost - a.cost);
  if (!worst || worst.cost < SLIP) return [say('daily-gave-nothing')];
  const total = picks.reduce((sum, { cost }) => sum + cost, 0);
  const label = (face: number) => pickLabel(course, worst.from, face, spoken);
  const better = worst.dice.find((face) => face !== worst.face) as number;
  const pick = { taken: label(worst.face), better: label(better), ...inTurns(worst.cost) };
  const { position } = worst.from;
  return [
    say('daily-gave-away', inTurns(total)),
    position === 0
      ? say('daily-costliest-at-start', pick)
      : say('daily-costliest-on-square', { ...pick, square: String(position) }),
  ];
}

export function shareMessage(result: SharedResult): Message {
  const { name, turns, par, costs, streak } = result;
  const against = turns === null ? undefined : againstPar(turns, par);
  const outcome = against ? say(`daily-score-${against.side}`, against.score) : say('daily-score-none');
  return {
    text: `🎲 ${dailyName(result)} · **${personName(name)}**: ${outcome} ${marks(costs)}${streak > 1 ? ` 🔥${figure(streak)}` : ''}`,
    rows: [[playButton()]],
  };
}
