import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { drawGround, drawMarks, drawSquarePicture, isDrawn } from '../pictures/board.js';
import type { Layout } from '../pictures/layout.js';
import type { Images, Pen } from '../pictures/pen.js';
import { drawTasks } from '../pictures/task-board.js';
import { type Palette, THEMES } from '../pictures/theme.js';
import type { BoardLabels, TaskLabels } from '../views/picture.js';

// Draws a board in a page with the code that draws the bot's pictures. That code is typed for the canvas in Node, of
// which it uses only what a browser's has too.

type Image = NonNullable<ReturnType<Images['get']>>;

/** Loads pictures by name from a folder of the server. The map is a new one whenever some have arrived. */
export function useImages(folder: string, names: readonly (string | null | undefined)[]): Images {
  const [images, setImages] = useState<Images>(new Map());
  const { current: asked } = useRef(new Set<string>());
  useEffect(() => {
    for (const name of names) {
      if (!name || asked.has(name)) continue;
      asked.add(name);
      const image = new window.Image();
      image.onload = () => setImages((before) => new Map(before).set(name, image as unknown as Image));
      // It is asked for again at the next change, as after a lost connection.
      image.onerror = () => setTimeout(() => asked.delete(name), RETRY_MS);
      image.src = `${folder}/${name}`;
    }
  });
  return images;
}

const RETRY_MS = 5000;
/** The largest canvas that phones allow has about 4,096 pixels a side. */
const MAX_PIXELS = 16_000_000;

/** Returns a canvas that fills its parent, and is as sharp as the screen when CSS scales it by `zoom`. `draw` works in the layout's units. */
export function useCanvas(layout: Layout, zoom: number, draw: (pen: Pen) => void, inputs: readonly unknown[]) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [width, setWidth] = useState(0);
  const [fonts, setFonts] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    const onFonts = () => setFonts((count) => count + 1);
    observer.observe(canvas.current as Element);
    document.fonts.addEventListener('loadingdone', onFonts);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', onFonts);
    };
  }, []);

  function redraw(): void {
    const scale = Math.min(
      (width * zoom * devicePixelRatio) / layout.width,
      Math.sqrt(MAX_PIXELS / layout.width / layout.height),
    );
    const pen = canvas.current?.getContext('2d');
    if (!pen || width === 0) return;
    const size = { width: Math.round(layout.width * scale), height: Math.round(layout.height * scale) };
    if (pen.canvas.width === size.width && pen.canvas.height === size.height) pen.reset();
    else Object.assign(pen.canvas, size);
    pen.scale(scale, scale);
    draw(pen as unknown as Pen);
  }
  useLayoutEffect(redraw, [layout, width, zoom, fonts, ...inputs]);
  return { element: <canvas ref={canvas} aria-hidden="true" tabIndex={-1} />, redraw };
}

interface Props {
  readonly layout: Layout;
  readonly labels: BoardLabels;
  readonly tasks: TaskLabels;
  readonly images: Images;
  readonly palette?: Palette;
  readonly zoom?: number;
}

/** All of a board that does not move. */
export function BoardCanvas({ layout, labels, tasks, images, palette = THEMES.light, zoom = 1 }: Props) {
  function draw(pen: Pen): void {
    drawGround(pen, layout, labels, palette, images.get(layout.board.art?.file));
    if (layout.hasTasks) drawMarks(pen, layout, labels, palette);
    const shown = isDrawn(layout, 'tasks')
      ? tasks.tasks.filter(({ square }) => square <= layout.size && layout.isPlaced(square))
      : [];
    const pictures = Object.entries(isDrawn(layout, 'tasks') ? (layout.board.pictures ?? {}) : {}).map(
      ([square, file]) => ({ square: Number(square), file }),
    );
    for (const { square, file } of [...shown, ...pictures]) {
      const image = images.get(file);
      if (image) drawSquarePicture(pen, layout, square, image);
    }
    if (layout.hasTasks) drawTasks(pen, layout, { ...tasks, tasks: shown }, palette);
    else drawMarks(pen, layout, labels, palette);
  }
  return useCanvas(layout, zoom, draw, [labels, tasks, images, palette]).element;
}
