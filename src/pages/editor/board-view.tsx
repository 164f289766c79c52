import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Layout } from '../../pictures/layout.js';
import { say } from '../../views/language.js';
import { formatFigure } from '../../views/numbers.js';
import { findSquareUnder, focusSquare, getSquareBox, SquareButtons } from '../squares.js';
import type { Link } from './tools.js';

// The layer over the board's picture that takes the pointer and the keys, and shows landings, faults and handles.

interface Props {
  readonly layout: Layout;
  /** The square that the keys act on, and where a link that is being drawn ends. */
  readonly cursor: number;
  readonly link?: Link;
  readonly landings?: readonly number[];
  readonly showsLandings: boolean;
  readonly showsHandles: boolean;
  readonly faulty: ReadonlySet<number>;
  /** Whether a finger draws here, and does not scroll. */
  readonly takesDrags: boolean;
  onCursor(square: number): void;
  /** A press, its release, and a tap if both were on one square. Enter is all three. */
  onPress(square: number): void;
  onRelease(square: number | undefined): void;
  onTap(square: number): void;
  onDelete(square: number): void;
  readonly children?: ComponentChildren;
}

export function BoardView(props: Props) {
  const { layout, cursor, link, landings, faulty } = props;
  const layer = useRef<SVGSVGElement>(null);
  const locate = (event: MouseEvent) => findSquareUnder(layout, layer.current as Element, event);
  const pressed = useRef<number | undefined>(undefined);

  function onPointerDown(event: PointerEvent): void {
    pressed.current = event.button === 0 ? locate(event) : undefined;
    if (pressed.current === undefined) return;
    if (props.takesDrags) layer.current?.setPointerCapture(event.pointerId);
    focusSquare(pressed.current, { preventScroll: true, focusVisible: false });
    props.onPress(pressed.current);
  }

  /** A phone sends no click for a tap that follows a quick drag, so taps are told from the pointer. */
  function onPointerUp(event: PointerEvent): void {
    const [from, square] = [pressed.current, locate(event)];
    pressed.current = undefined;
    if (from !== undefined) props.onRelease(square);
    if (from !== undefined && square === from) props.onTap(from);
  }

  function activate(square: number): void {
    if (link) props.onRelease(square);
    else props.onPress(square);
    props.onTap(square);
  }

  const [from, to] = [layout.getSpot(link?.anchor ?? 0), layout.getSpot(cursor)];
  return (
    <svg
      ref={layer}
      class={props.takesDrags ? 'layer drawing' : 'layer'}
      viewBox={`0 0 ${layout.width} ${layout.height}`}
      role="application"
      aria-label={say('editor-board')}
      onKeyDown={({ key }) => (key === 'Delete' || key === 'Backspace') && props.onDelete(cursor)}
      onPointerDown={onPointerDown}
      onPointerMove={(event) => link && props.onCursor(locate(event) ?? cursor)}
      onPointerUp={onPointerUp}
      // The press has moved the focus already, and a tap may have moved it on to the table.
      onMouseDown={(event) => event.preventDefault()}
      // That also scrolls the page, so the click that follows a touch would land on something else.
      onTouchEnd={(event) => event.cancelable && event.preventDefault()}
    >
      <SquareButtons
        {...{ layout, cursor, faulty }}
        detail={
          landings &&
          cursor > 0 &&
          say('editor-landings', { square: String(cursor), times: formatFigure(landings[cursor] ?? 0, 2) })
        }
        onCursor={props.onCursor}
        onActivate={activate}
      />
      {props.showsLandings && landings && (
        <path class="landings" d={traceLandings(layout, landings)} stroke-width={layout.cell * 0.06} />
      )}
      {props.showsHandles &&
        layout.board.squares
          .flatMap((square) => ('to' in square ? [square.at, square.to] : []))
          .map((end, index) => (
            <circle
              key={index}
              class="handle"
              cx={layout.getSpot(end).x}
              cy={layout.getSpot(end).y}
              r={layout.unit * 0.24}
            />
          ))}
      {link && link.tool !== 'jump' && <line class="link" x1={from.x} y1={from.y} x2={to.x} y2={to.y} />}
      {link && <circle class="anchor" cx={from.x} cy={from.y} r={layout.unit * 0.3} />}
      {props.children}
    </svg>
  );
}

/** A bar along the foot of each square, as long as the square is wide where players land most. */
function traceLandings(layout: Layout, landings: readonly number[]): string {
  const busiest = Math.max(...landings.slice(1, -1), Number.MIN_VALUE);
  const bars = landings.slice(0, layout.size).map((times, square) => {
    const { x, y, width } = getSquareBox(layout, square);
    return square > 0 && times > 0 && layout.isPlaced(square)
      ? `M${x + width * 0.1} ${y + width * 0.955}h${(width * 0.8 * times) / busiest}`
      : '';
  });
  return bars.join('');
}
