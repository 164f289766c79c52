import { type Analysis, estimateSeconds } from '../../analysis/analyze.js';
import { describeAnalysis } from '../../views/boards/analysis.js';
import { roundTo, say } from '../../views/language.js';
import { formatDuration, formatFigure, formatNumber } from '../../views/numbers.js';

// How the board plays, as it is at this moment of a drag.

interface Props {
  /** Absent while the board has a fault. */
  readonly analysis?: Analysis;
  /** The analysis before the current or the last change. */
  readonly before?: Analysis;
  readonly fault?: string;
}

const YEAR_SECONDS = 3e7;
const formatTurns = (turns: number, digits = 0) =>
  turns < 1e5 ? formatFigure(turns, digits) : formatNumber(turns, { notation: 'scientific' });

export function Figures({ analysis, before, fault }: Props) {
  if (!analysis)
    return (
      <section class="figures unplayable" aria-label={say('editor-figures')}>
        {fault && <p>{fault}</p>}
      </section>
    );
  const { expectedTurns, players, percentile95Turns } = analysis;
  const change = roundTo(expectedTurns - (before?.expectedTurns ?? expectedTurns), 1);
  const seconds = estimateSeconds(analysis);
  return (
    <section class="figures" aria-label={say('editor-figures')}>
      <p>
        <output id="turns">{formatTurns(expectedTurns, 1)}</output>
        {change !== 0 && Math.abs(change) < 1e5 && (
          <em class={change > 0 ? 'longer' : 'shorter'}>{formatNumber(change, { signDisplay: 'always' })}</em>
        )}
        <small>{say('editor-turns')}</small>
      </p>
      <p>
        <strong>{seconds > YEAR_SECONDS ? '∞' : formatDuration(Math.max(1, Math.round(seconds / 60)) * 60_000)}</strong>
        <small>{say('editor-time', { players })}</small>
      </p>
      <figure>
        <Histogram analysis={analysis} before={before} />
        <figcaption>{say('editor-spread', { most: formatTurns(percentile95Turns) })}</figcaption>
      </figure>
    </section>
  );
}

/** The share of games that end at each length, over the outline of what it was before. */
function Histogram({ analysis, before = analysis }: { analysis: Analysis; before?: Analysis }) {
  const both = [analysis.histogram, before.histogram];
  const across = Math.max(...both.map(({ width, shares }) => width * shares.length));
  const up = Math.max(...both.map(({ width, shares }) => Math.max(...shares) / width));
  const [now, then] = both.map(({ width, shares }) => {
    const steps = shares.map(
      (share, bar) => `V${40 - (38 * share) / width / up}H${(100 * (bar + 1) * width) / across}`,
    );
    return `M0 40${steps.join('')}V40`;
  });
  const mean = Math.min(100, (100 * analysis.expectedTurns) / across);
  return (
    <svg viewBox="0 0 100 40" preserveAspectRatio="none" aria-hidden="true">
      <path class="now" d={now} />
      {before !== analysis && <path class="then" d={then} />}
      <path class="mean" d={`M${mean} 0V40`} />
    </svg>
  );
}

/** The same sentences as in a preview. */
export const Sentences = ({ analysis, hasGifts }: { analysis: Analysis; hasGifts: boolean }) => (
  <ul>
    {[...describeAnalysis(analysis), ...(hasGifts ? [say('editor-without-items')] : [])].map((line) => (
      <li key={line}>{line}</li>
    ))}
  </ul>
);
