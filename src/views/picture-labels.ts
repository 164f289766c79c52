import type { Analysis } from '../analysis/analyze.js';
import type { Story } from '../analysis/story.js';
import { say } from './language.js';
import { formatFigure, formatNumber } from './numbers.js';
import type { Axis, BoardLabels, HeatLabels, LengthsLabels, StoryLabels } from './picture.js';

// The translated text in pictures, and the axes of their charts.

/** The placeholders in braces are filled in while drawing. */
export function makeBoardLabels({ noDie = false } = {}): BoardLabels {
  const [square, name, roll, other] = ['{square}', '{name}', '{roll}', '{other}'];
  return {
    fallbackHeading: say('picture-heading'),
    start: say('picture-start'),
    stop: say('picture-stop'),
    teleport: say('picture-teleport', { square }),
    roll: say(noDie ? 'picture-move' : 'picture-roll', { name, roll }),
    rollWithoutName: say(noDie ? 'picture-move-without-name' : 'picture-roll-without-name', { roll }),
    boost: say('picture-move', { name, roll }),
    boostWithoutName: say('picture-move-without-name', { roll }),
    pick: say('picture-pick', { name, roll, other }),
    pickWithoutName: say('picture-pick-without-name', { roll, other }),
  };
}

export function makeHeatLabels(landings: Analysis['landings']): HeatLabels {
  return {
    heading: say('picture-heat-heading'),
    caption: say('picture-heat-caption'),
    squares: landings.map(formatLandings),
  };
}

function formatLandings(times: number): string {
  if (times === 0) return say('picture-heat-never');
  return times < 10 ? formatFigure(times, 2) : abbreviate(times);
}

export function makeLengthsLabels({ histogram, medianTurns, percentile95Turns, bestPlay }: Analysis): LengthsLabels {
  return {
    heading: say(bestPlay ? 'picture-lengths-heading-best-play' : 'picture-lengths-heading'),
    unit: say('picture-lengths-unit'),
    across: makeCountAxis(histogram.width * histogram.shares.length + 0.5),
    up: makeShareAxis(Math.max(...histogram.shares) * 1.1),
    median: say('picture-lengths-median', { turns: abbreviate(medianTurns) }),
    percentile95: say('picture-lengths-most', { turns: abbreviate(percentile95Turns) }),
  };
}

export function makeStoryLabels({ points }: Story, bestPlay = false): StoryLabels {
  return {
    heading: say(bestPlay ? 'picture-story-heading-best-play' : 'picture-story-heading'),
    unit: say('picture-story-unit'),
    across: makeCountAxis(Math.max(1, points.at(-1)?.roll ?? 0)),
    up: makeShareAxis(1),
    turningPoint: say('picture-story-turning-point'),
  };
}

function makeCountAxis(most: number): Axis {
  const values = chooseTicks(most, 8).filter(Number.isInteger);
  return { most, ticks: values.map((value) => ({ value, label: abbreviate(value) })) };
}

function makeShareAxis(most: number): Axis {
  return {
    most,
    ticks: chooseTicks(most, 5).map((value) => ({
      value,
      label: formatNumber(value, { style: 'percent', maximumSignificantDigits: 3 }),
    })),
  };
}

/** Round tick values from 0 to `most`, in at most `steps` steps. */
function chooseTicks(most: number, steps: number): number[] {
  const power = 10 ** Math.floor(Math.log10(most / steps));
  const step = [1, 2, 5].map((factor) => factor * power).find((size) => most / size <= steps) ?? 10 * power;
  return Array.from({ length: Math.floor(most / step + 1e-9) + 1 }, (_, index) => index * step);
}

function abbreviate(value: number): string {
  if (value >= 1e15) return value.toExponential(0);
  return formatNumber(value, { notation: 'compact', maximumSignificantDigits: 3 });
}
