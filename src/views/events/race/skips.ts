import type { GameView, Player } from '../../../app/model.js';
import type { Setup } from '../../../engine/game.js';
import {
  countTokensLeft,
  getFreeTick,
  isFree,
  isSkippable,
  listRerollFaces,
  sellsSkips,
} from '../../../engine/race.js';
import type { SkipOrReroll } from '../../../engine/refusal.js';
import { makeControlId } from '../../controls.js';
import { joinWords, say } from '../../language.js';
import type { Button } from '../../message.js';
import { formatDuration, formatTimestamp } from '../../numbers.js';

const listAllowed = (setup: Setup, team: Player): SkipOrReroll[] => [
  ...(listRerollFaces(setup, team).length > 0 ? (['reroll'] as const) : []),
  ...(isSkippable(setup, team.position) ? (['skip'] as const) : []),
];

/** A skip or reroll that is free by `now` costs no token, so its button shows no count. */
export function makeSkipAndRerollButtons(
  { id, setup }: GameView<'race'>,
  team: Player | undefined,
  now?: number,
): Button[] {
  if (team?.task !== 'open') return [];
  return listAllowed(setup, team).flatMap((what) => {
    const left = countTokensLeft(setup.mode, team, what);
    if (left <= 0 && getFreeTick(setup.mode, team, what) === undefined && !(what === 'skip' && sellsSkips(setup.mode)))
      return [];
    const free = now !== undefined && isFree(setup.mode, team, what, now);
    const costs = left > 0 && !free;
    const price = what === 'skip' && !free && setup.mode.skipCost;
    return {
      id: makeControlId(what, id, team.seat, team.since),
      label: joinWords(
        costs ? say(`button-race-${what}-left`, { left }) : say(`button-race-${what}`),
        !!price && `· −${say('race-points', { points: price })}`,
      ),
    };
  });
}

export const formatFreeFromLines = ({ setup }: GameView<'race'>, team: Player): string[] =>
  listAllowed(setup, team).flatMap((what) => {
    const from = team.taskAt === undefined ? undefined : getFreeTick(setup.mode, team, what);
    return from === undefined ? [] : `-# ${say(`race-${what}-free-from`, { date: formatTimestamp(from, 'f') })}`;
  });

/** The lines about skips and rerolls in a race's rules. */
export function listSkipAndRerollTerms({
  solo,
  rerolls,
  skips = 0,
  skipAfter,
  rerollAfter,
  skipCost,
}: Setup<'race'>['mode']): (string | false)[] {
  const racer = solo ? 'player' : 'team';
  return [
    rerolls > 0 && say('race-terms-rerolls', { racer, rerolls }),
    rerollAfter !== undefined && say('race-terms-free-reroll', { length: formatDuration(rerollAfter) }),
    skips > 0 && say('race-terms-skips', { racer, skips }),
    skipAfter !== undefined && say('race-terms-free-skip', { length: formatDuration(skipAfter) }),
    skipCost !== undefined && say('race-terms-skip-cost', { points: skipCost }),
    (skips > 0 || skipAfter !== undefined || skipCost !== undefined) && say('race-terms-unskippable'),
  ];
}
