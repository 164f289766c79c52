import type { Analysis } from '../analysis/analyze.js';
import type { Story } from '../analysis/story.js';
import type { Axis, BoardLabels, HeatLabels, LengthsLabels, StoryLabels } from './picture.js';

// All the words in pictures, and the scales of their charts.

export const BOARD_LABELS: BoardLabels = {
  fallbackHeading: 'Snakes and Ladders',
  start: 'START',
  stop: 'STOP',
  teleport: 'to {square}',
  roll: '{name} rolled {roll}',
  rollWithoutName: 'rolled {roll}',
  pick: '{name} took {roll}, not {other}',
  pickWithoutName: 'took {roll}, not {other}',
};

export function heatLabels(landings: Analysis['landings']): HeatLabels {
  return {
    heading: 'Where players land',
    caption: 'Times that one player is on each square in a game',
    squares: landings.map(timesLabel),
  };
}

function timesLabel(times: number): string {
  if (times === 0) return 'never';
  return times < 10 ? times.toFixed(2) : abbreviated(times);
}

export function lengthsLabels({ histogram, medianTurns, percentile95Turns, bestPlay }: Analysis): LengthsLabels {
  return {
    heading: `How long one player takes${bestPlay ? ' under best play' : ''}`,
    unit: 'turns',
    across: countAxis(histogram.width * histogram.shares.length + 0.5),
    up: shareAxis(Math.max(...histogram.shares) * 1.1),
    median: `half within ${abbreviated(medianTurns)}`,
    percentile95: `95% within ${abbreviated(percentile95Turns)}`,
  };
}

export function storyLabels({ points }: Story, bestPlay = false): StoryLabels {
  return {
    heading: `Chance of winning${bestPlay ? ' under best play' : ''}, roll by roll`,
    unit: 'rolls',
    across: countAxis(Math.max(1, points.at(-1)?.roll ?? 0)),
    up: shareAxis(1),
    turningPoint: 'turning point',
  };
}

function countAxis(most: number): Axis {
  const values = roundValues(most, 8).filter(Number.isInteger);
  return { most, ticks: values.map((value) => ({ value, label: abbreviated(value) })) };
}

function shareAxis(most: number): Axis {
  return { most, ticks: roundValues(most, 5).map((value) => ({ value, label: `${abbreviated(value * 100)}%` })) };
}

/** From 0 up to `most`, in at most `steps` steps. */
function roundValues(most: number, steps: number): number[] {
  const power = 10 ** Math.floor(Math.log10(most / steps));
  const step = [1, 2, 5].map((factor) => factor * power).find((size) => most / size <= steps) ?? 10 * power;
  return Array.from({ length: Math.floor(most / step + 1e-9) + 1 }, (_, index) => index * step);
}

/** Kept, because a heat map has up to a thousand numbers and making a format is slow. */
let compact: Intl.NumberFormat | undefined;

function abbreviated(value: number): string {
  if (value >= 1e15) return value.toExponential(0);
  compact ??= new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });
  return compact.format(value);
}
