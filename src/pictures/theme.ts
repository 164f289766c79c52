export const THEMES = {
  light: {
    frame: '#1d4a44',
    onFrame: '#fff6df',
    tiles: ['#fff6df', '#fbdfa6', '#fff6df', '#cfe8d5', '#fff6df', '#f9d0c0', '#fff6df', '#cde3f0'],
    finish: '#ffc93c',
    ink: '#33261a',
    outline: '#2b2118',
    paper: '#fffaf0',
    faint: '#e4dccb',
    accent: '#1d7a6e',
    heat: [
      [255, 246, 223],
      [240, 110, 50],
    ],
  },
  dark: {
    frame: '#12141f',
    onFrame: '#f1ecff',
    tiles: ['#272b42', '#403a63', '#272b42', '#28504f', '#272b42', '#56364f', '#272b42', '#2c4670'],
    finish: '#8a6410',
    ink: '#f6f2ff',
    outline: '#0a0b12',
    paper: '#1c1f30',
    faint: '#3a3f5a',
    accent: '#5fd0bf',
    heat: [
      [39, 43, 66],
      [190, 70, 30],
    ],
  },
} as const;

export type Palette = Omit<(typeof THEMES)[keyof typeof THEMES], 'frame'> & { readonly frame: string };

/** One per token, each close to its emoji's colour and dark enough for a white initial. */
const TOKEN_COLOURS = [
  '#dd2e44',
  '#2680d9',
  '#3f9436',
  '#c98a00',
  '#8a4fc7',
  '#e56f0e',
  '#d9589a',
  '#6b7280',
  '#0e97ad',
  '#8f8a1c',
  '#a34a2e',
  '#4f5bd5',
];

export const getTokenColour = (piece: number): string => TOKEN_COLOURS[piece % TOKEN_COLOURS.length]!;
