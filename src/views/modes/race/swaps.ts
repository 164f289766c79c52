import type { GameView, Player } from '../../../app/model.js';
import type { Setup } from '../../../engine/game.js';
import type { Swap } from '../../../engine/refusal.js';
import { freeFrom, isSkippable, tokensLeft } from '../../../engine/swaps.js';
import { controlId } from '../../controls.js';
import type { Button } from '../../message.js';
import { count, duration, timestamp } from '../../text.js';

// The ways out of a task that a team is offered.

const LABELS = { reroll: 'Reroll', skip: 'Skip' };

const swapsAt = (setup: Setup, square: number): Swap[] =>
  isSkippable(setup, square) ? ['reroll', 'skip'] : ['reroll'];

export function swapButtons({ id, setup }: GameView<'race'>, team: Player | undefined): Button[] {
  if (team?.task !== 'open') return [];
  return swapsAt(setup, team.position).flatMap((swap) => {
    const left = tokensLeft(setup.mode, team, swap);
    if (left <= 0 && freeFrom(setup.mode, team, swap) === undefined) return [];
    return {
      id: controlId(swap, id, team.seat, team.since),
      label: `${LABELS[swap]}${left > 0 ? ` (${left} left)` : ''}`,
    };
  });
}

export const freeSwapLines = ({ setup }: GameView<'race'>, team: Player): string[] =>
  swapsAt(setup, team.position).flatMap((swap) => {
    const from = team.taskAt === undefined ? undefined : freeFrom(setup.mode, team, swap);
    return from === undefined ? [] : `-# From ${timestamp(from, 'f')}, a ${swap} is free and uses up none of yours.`;
  });

/** For the terms of a race. */
export function swapTerms({
  solo,
  rerolls,
  skips = 0,
  skipAfter,
  rerollAfter,
}: Setup<'race'>['mode']): (string | false)[] {
  const holder = solo ? 'You have' : 'Each team has';
  return [
    rerolls > 0 && `${holder} ${count(rerolls, 'reroll')}, to swap a task for another roll.`,
    rerollAfter !== undefined && `A reroll is free ${duration(rerollAfter)} after the last roll.`,
    skips > 0 && `${holder} ${count(skips, 'skip')}, to leave a task undone and roll on.`,
    skipAfter !== undefined && `A skip is free ${duration(skipAfter)} after the last roll.`,
    (skips > 0 || skipAfter !== undefined) && 'The task of a stop or of the last square cannot be skipped.',
  ];
}
