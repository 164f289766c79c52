import type { LiveView, NameList, PublicBoard, SquareDetails } from '../../app/model.js';
import { withGiftsShown } from '../../engine/items.js';
import { listOptions } from '../../engine/tasks.js';
import { getCurrentLanguage, say } from '../../views/language.js';
import { formatTaskFigures } from '../../views/play/pictures.js';
import { filterBoard, listKeyLines } from '../../views/play/squares.js';
import { getTaskTitle } from '../../views/titles.js';
import { useLatest } from '../use-latest.js';
import { nameHolder } from './players.js';
import { load } from './server.js';

// What a tap on a square shows: its task, who is there and who has done it.

/** In a crowd something happens all the time, so the details are fetched at most this often. */
const CROWD_REFRESH_MS = 3000;

function formatNames({ holders, total }: NameList): string {
  const more = total > holders.length ? ` ${say('more-items', { left: total - holders.length })}` : '';
  return holders.map(nameHolder).join(', ') + more || say('watch-nobody');
}

/** The parts of Discord's markup without which a task would be misread. A link stays text. */
const formatMarkup = (text: string) =>
  text.split(/(\*\*[^*\n]+\*\*|\|\|.+?\|\||<t:\d{1,11}(?::\w)?>)/s).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.startsWith('<'))
      return new Date(1000 * Number.parseInt(part.slice(3), 10)).toLocaleString(getCurrentLanguage(), {
        dateStyle: 'medium',
        timeStyle: 'short',
      });
    return part.startsWith('*') ? (
      <b key={index}>{part.slice(2, -2)}</b>
    ) : (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the focus uncovers it
      <span key={index} class="spoiler" tabIndex={0}>
        {part.slice(2, -2)}
      </span>
    );
  });

interface Props {
  readonly square: number;
  readonly board: PublicBoard;
  /** Absent while the slider is in the past, of which the bot's lists of names say nothing. */
  readonly view?: LiveView;
  onClose(): void;
}

export function SquarePanel({ square, board: { setup, hidesTasks }, view, onClose }: Props) {
  const moment = view?.crowds ? Math.floor(Date.now() / CROWD_REFRESH_MS) : view;
  const { result: details } = useLatest(() => load<SquareDetails>(`squares/${square}`), [moment]);
  const { task, here, done } = details ?? {};
  const things = listKeyLines(
    filterBoard(withGiftsShown(setup).board, (at) => at === square),
    false,
  );
  return (
    <section class="details" aria-live="polite">
      <button type="button" aria-label={say('page-close')} onClick={onClose}>
        ×
      </button>
      <h2>{square === 0 ? say('picture-start') : say('page-square', { square: String(square) })}</h2>
      {things.map(({ icon, kind, squares }) => (
        <p key={kind}>
          <span class="symbol" aria-hidden="true">
            {icon}
          </span>{' '}
          {say('key-spoken', { kind, squares })}
        </p>
      ))}
      {task?.options && <p>{formatTaskFigures(task)}</p>}
      {task &&
        (task.draw ? [task] : listOptions(task)).map((one) => (
          <article key={one.id}>
            {one.file && <img src={`pictures/${one.file}`} alt="" />}
            <b>{getTaskTitle(one)}</b> <small>{formatTaskFigures(one)}</small>
            {one.text && <p>{formatMarkup(one.text)}</p>}
          </article>
        ))}
      {hidesTasks && square > 0 && <p>{say('watch-tasks-hidden')}</p>}
      {view && here && <p>{say('watch-here', { names: formatNames(here) })}</p>}
      {view && done && (task || done.total > 0) && <p>{say('watch-done', { names: formatNames(done) })}</p>}
    </section>
  );
}
