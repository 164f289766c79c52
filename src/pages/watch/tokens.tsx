import { useLayoutEffect, useState } from 'preact/hooks';
import type { LiveView, PublicPlayer } from '../../app/model.js';
import type { GameEvent } from '../../engine/events.js';
import { isRoll } from '../../engine/events.js';
import type { Layout } from '../../pictures/layout.js';
import type { Images, Pen, Point } from '../../pictures/pen.js';
import { drawPlay, traceMove } from '../../pictures/scene.js';
import type { Palette } from '../../pictures/theme.js';
import { drawToken, getLoneRadius } from '../../pictures/tokens.js';
import type { BoardLabels, Token } from '../../views/picture.js';
import { getTokenNumber } from '../../views/play/tokens.js';
import { useCanvas } from '../board-canvas.js';
import { nameHolder } from './players.js';

// The tokens, which walk, climb and slide along each new move.

const [STEP_MS, JUMP_MS, MAX_WALK_MS] = [110, 450, 550];
/** A backlog of moves that would take longer than this is played faster. */
const UNHURRIED_MS = 1000;

/** One leg of a token's move. */
interface Leg {
  readonly seat: number;
  readonly line: readonly Point[];
  readonly duration: number;
}

function listLegs(layout: Layout, event: GameEvent): Leg[] {
  if (event.type === 'displaced')
    return [
      { seat: event.seat, line: [event.from, event.to].map((square) => layout.getSpot(square)), duration: JUMP_MS },
    ];
  if (!isRoll(event)) return [];
  return traceMove(layout, event).flatMap((line, index) => {
    const { kind, to } = event.steps[index] ?? {};
    if (to === (event.steps[index - 1]?.to ?? event.from) && kind !== 'bounce') return [];
    return {
      seat: event.seat,
      line,
      duration: kind === 'walk' || kind === 'bounce' ? Math.min(MAX_WALK_MS, STEP_MS * event.roll) : JUMP_MS,
    };
  });
}

/** The point that lies so far along a line. */
function findPoint(line: readonly Point[], share: number): Point {
  const along = share * (line.length - 1);
  const [from, to = from] = line.slice(Math.floor(along)) as [Point, Point?];
  return { x: from.x + (to.x - from.x) * (along % 1), y: from.y + (to.y - from.y) * (along % 1) };
}

interface Props {
  readonly layout: Layout;
  readonly view: LiveView;
  /** Those who get a token. */
  readonly featured: readonly PublicPlayer[];
  readonly labels: BoardLabels;
  readonly palette: Palette;
  readonly images: Images;
  readonly zoom: number;
}

export function TokenCanvas({ layout, view, featured, labels, palette, images, zoom }: Props) {
  const [motion] = useState({ legs: [] as Leg[], elapsed: 0, events: view.events });
  const tokens = featured.map(
    (player): Token => ({
      seat: player.seat,
      piece: getTokenNumber(player),
      name: nameHolder(player.holder),
      avatar: player.holder.avatar,
      position: player.position,
    }),
  );

  // A count is needless where everyone on the square has a token.
  const crowds = view.crowds?.filter(
    ([square, players]) => players > tokens.filter(({ position }) => position === square).length,
  );

  useLayoutEffect(() => {
    const fresh = view.events - motion.events;
    motion.events = view.events;
    // After a leap, such as a reconnection or a pull on the slider, the tokens are simply where they are.
    const follows =
      fresh >= 0 &&
      fresh <= view.recent.length &&
      !document.hidden &&
      !matchMedia('(prefers-reduced-motion: reduce)').matches;
    const legs = view.recent.slice(view.recent.length - fresh).flatMap((event) => listLegs(layout, event));
    Object.assign(
      motion,
      follows
        ? { legs: [...motion.legs, ...legs.filter(({ seat }) => tokens.some((token) => token.seat === seat))] }
        : { legs: [], elapsed: 0 },
    );
  }, [view.events]);

  function draw(pen: Pen): void {
    const [current] = motion.legs;
    const isMoving = ({ seat }: Token) => motion.legs.some((leg) => leg.seat === seat);
    const last = view.recent.findLast(isRoll);
    const trace =
      !current && tokens.some(({ seat, position }) => seat === last?.seat && position === last.to) ? last : undefined;
    drawPlay(
      pen,
      layout,
      { board: layout.board, labels, tokens: tokens.filter((token) => !isMoving(token)), trace, crowds },
      palette,
      images,
    );
    for (const token of tokens.filter(isMoving)) {
      const leg = motion.legs.find(({ seat }) => seat === token.seat) as Leg;
      drawToken(
        pen,
        token,
        findPoint(leg.line, leg === current ? motion.elapsed / leg.duration : 0),
        getLoneRadius(layout) * 1.1,
        palette,
        images,
      );
    }
  }
  const { element, redraw } = useCanvas(layout, zoom, draw, [view, featured, images, palette]);

  useLayoutEffect(() => {
    let before = performance.now();
    function advance(): void {
      const [now, [leg]] = [performance.now(), motion.legs];
      if (!leg) return;
      const speed = Math.max(1, motion.legs.reduce((sum, { duration }) => sum + duration, 0) / UNHURRIED_MS);
      motion.elapsed += (now - before) * speed;
      before = now;
      if (motion.elapsed >= leg.duration) Object.assign(motion, { legs: motion.legs.slice(1), elapsed: 0 });
      redraw();
      frame = requestAnimationFrame(advance);
    }
    let frame = requestAnimationFrame(advance);
    return () => cancelAnimationFrame(frame);
  });
  return element;
}
