// This is a board file, so its words never follow a reader's language.

const SIZE = 20;

type Example = [task: string, text?: string, count?: number, to?: number, stop?: 'yes'];

const EXAMPLES: Readonly<Record<number, Example>> = {
  1: ['Catch a fish', 'Any fish will do. Send a screenshot.'],
  2: ['Collect feathers', 'The count says how many it takes.', 5],
  3: ['', '', undefined, 9],
  4: ['Bake a cake', 'For a picture, give an https link, or the name of a file that you zip with this sheet.'],
  10: ['Take a team photo', 'No roll goes past a stop.', undefined, undefined, 'yes'],
  14: ['', '', undefined, 6],
  [SIZE]: ['Beat the final boss', 'The last row is the finish. Add or delete rows for another size.'],
};

/** A row for each square, for an organiser to overwrite. */
export const TEMPLATE: readonly (readonly (string | number | undefined)[])[] = [
  ['Square', 'Task', 'Description', 'Picture', 'Count', 'Goes to', 'Stop'],
  ...Array.from({ length: SIZE }, (_, index) => {
    const [task, text = '', count, to, stop = ''] = EXAMPLES[index + 1] ?? ['Your task here'];
    return [index + 1, task, text, '', count, to, stop];
  }),
];
