const SIZE = 20;

/** The template's text in the moderator's language. The reader must recognise its headings and its `yes`. */
export interface TemplateWords {
  readonly headings: Readonly<Record<'square' | 'task' | 'description' | 'picture' | 'count' | 'to' | 'stop', string>>;
  readonly examples: Readonly<
    Record<'first' | 'counted' | 'pictured' | 'stop' | 'last', { readonly task: string; readonly text: string }>
  >;
  readonly blankTask: string;
  readonly yes: string;
}

interface Row {
  readonly task?: string;
  readonly text?: string;
  readonly count?: number;
  readonly to?: number;
  readonly stop?: string;
}

/** Makes the template sheet: a row for each square, for an organiser to overwrite. */
export function makeTemplateRows({
  headings,
  examples,
  blankTask,
  yes,
}: TemplateWords): (string | number | undefined)[][] {
  const filled: Record<number, Row> = {
    1: examples.first,
    2: { ...examples.counted, count: 5 },
    3: { to: 9 },
    4: examples.pictured,
    10: { ...examples.stop, stop: yes },
    14: { to: 6 },
    [SIZE]: examples.last,
  };
  return [
    [
      headings.square,
      headings.task,
      headings.description,
      headings.picture,
      headings.count,
      headings.to,
      headings.stop,
    ],
    ...Array.from({ length: SIZE }, (_, index) => {
      const { task = '', text = '', count, to, stop = '' } = filled[index + 1] ?? { task: blankTask };
      return [index + 1, task, text, '', count, to, stop];
    }),
  ];
}
